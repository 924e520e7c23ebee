package fmt

import (
	"io"
	"reflect"
	"strconv"
	"unicode/utf8"
)

const (
	decimalDigits = "0123456789"
	hexDigits     = "0123456789abcdefABCDEF"
	floatVerbs    = "beEfFgGv"
)

// value reads one value and stores it through target, unless reading fails.
func (s *scanner) value(target any, verb rune) {
	s.token = s.token[:0]
	switch t := target.(type) {
	case Scanner:
		if err := t.Scan(s, verb); err == io.EOF {
			s.failWith(io.ErrUnexpectedEOF)
		} else {
			s.failWith(err)
		}
	case *int:
		if n := s.integer(verb, 64, true); s.err == nil {
			*t = int(n)
		}
	case *string:
		if text := s.text(verb); s.err == nil {
			*t = text
		}
	default:
		if pointer := reflect.ValueOf(target); pointer.Kind() != reflect.Pointer {
			s.fail("type not a pointer: " + pointer.Type().String())
		} else if v := s.valueFor(pointer.Type(), verb); s.err == nil {
			pointer.Elem().Set(v)
		}
	}
}

// valueFor reads a value of the type that pointer points to.
func (s *scanner) valueFor(pointer reflect.Type, verb rune) reflect.Value {
	t := pointer.Elem()
	switch v := reflect.New(t).Elem(); {
	case v.CanInt():
		v.SetInt(int64(s.integer(verb, t.Bits(), true)))
		return v
	case v.CanUint():
		v.SetUint(s.integer(verb, t.Bits(), false))
		return v
	case v.CanFloat():
		if t.PkgPath() != "" || s.allows(verb, floatVerbs, t.String()) {
			s.SkipSpace()
			s.expectInput()
			v.SetFloat(s.parseFloat(s.floatToken(), t.Bits()))
		}
		return v
	case v.CanComplex():
		v.SetComplex(s.complex(verb, t.Bits()/2))
		return v
	case t.Kind() == reflect.Bool:
		v.SetBool(s.boolean(verb))
		return v
	case t.Kind() == reflect.String:
		v.SetString(s.text(verb))
		return v
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		v.SetBytes([]byte(s.text(verb)))
		return v
	}
	s.fail("can't scan type: " + pointer.String())
	return reflect.Value{}
}

func (s *scanner) allows(verb rune, verbs, what string) bool {
	if !isOneOf(verb, verbs) {
		s.fail("bad verb '%" + string(verb) + "' for " + what)
	}
	return s.err == nil
}

func (s *scanner) boolean(verb rune) bool {
	s.SkipSpace()
	if !s.expectInput() || !s.allows(verb, "tv", "boolean") {
		return false
	}
	first := s.next()
	rest := ""
	if isOneOf(first, "tT") {
		rest = "rue"
	} else if isOneOf(first, "fF") {
		rest = "alse"
	}
	if matched := s.acceptWord(rest); matched > 0 && matched < len(rest) {
		s.fail("syntax error scanning boolean")
	}
	return isOneOf(first, "1tT")
}

// acceptWord accepts the letters of word in either case, and counts those that were there.
func (s *scanner) acceptWord(word string) (matched int) {
	for matched < len(word) && s.accept(string([]byte{word[matched], word[matched] - 'a' + 'A'})) {
		matched++
	}
	return matched
}

// integer reads a number that fits in bitSize bits, and gives its two's complement.
func (s *scanner) integer(verb rune, bitSize int, signed bool) uint64 {
	if verb == 'c' {
		s.expectInput()
		r := s.next()
		if bitSize < 32 && r>>uint(bitSize-1) != 0 {
			s.fail("overflow on character value " + string(r))
		}
		return uint64(r)
	}
	s.SkipSpace()
	if !s.expectInput() || !s.allows(verb, "vdxXboU", "integer") {
		return 0
	}
	token, base := s.integerToken(verb, signed)
	if s.err != nil {
		return 0
	}
	spare := uint(64 - bitSize)
	if signed {
		n, err := strconv.ParseInt(token, base, 64)
		if s.failWith(err); n<<spare>>spare != n {
			s.fail("integer overflow on token " + token)
		}
		return uint64(n)
	}
	n, err := strconv.ParseUint(token, base, 64)
	if s.failWith(err); n<<spare>>spare != n {
		s.fail("unsigned integer overflow on token " + token)
	}
	return n
}

// integerToken reads the text of an integer, and gives its base as strconv wants it.
func (s *scanner) integerToken(verb rune, signed bool) (token string, base int) {
	if verb == 'U' {
		if s.next() != 'U' || s.next() != '+' {
			s.fail("bad unicode format ")
		}
	} else if signed {
		s.accept("+-")
	}
	base, digits := 10, decimalDigits
	switch verb {
	case 'b':
		base, digits = 2, "01"
	case 'o':
		base, digits = 8, decimalDigits[:8]
	case 'x', 'X', 'U':
		base, digits = 16, hexDigits
	case 'v':
		base, digits = 0, decimalDigits+"_"
	}
	if base != 0 || !s.accept("0") {
		if s.expectInput() && !s.acceptRun(digits) {
			s.fail("expected integer")
		}
	} else if s.accept("bB") {
		s.acceptRun("01_")
	} else if s.accept("xX") {
		s.acceptRun(hexDigits + "_")
	} else {
		s.accept("oO")
		s.acceptRun("01234567_")
	}
	return string(s.token), base
}

func (s *scanner) floatToken() string {
	s.token = s.token[:0]
	if s.acceptWord("nan") == 3 {
		return string(s.token)
	}
	s.accept("+-")
	if s.acceptWord("inf") == 3 {
		return string(s.token)
	}
	digits, exponentLetters := decimalDigits+"_", "eEpP"
	if s.accept("0") && s.accept("xX") {
		digits, exponentLetters = hexDigits+"_", "pP"
	}
	s.acceptRun(digits)
	if s.accept(".") {
		s.acceptRun(digits)
	}
	if s.accept(exponentLetters) {
		s.accept("+-")
		s.acceptRun(decimalDigits + "_")
	}
	return string(s.token)
}

// parseFloat also reads what %b prints: a decimal mantissa with a binary exponent.
func (s *scanner) parseFloat(token string, bitSize int) float64 {
	mantissa, exponent := token, "0"
	for i := 0; i < len(token) && token[i]|0x20 != 'x'; i++ {
		if token[i] == 'p' {
			mantissa, exponent = token[:i], token[i+1:]
		}
	}
	f, err := strconv.ParseFloat(mantissa, bitSize)
	power := 0
	if err == nil {
		power, err = strconv.Atoi(exponent)
	}
	if err != nil {
		err.(*strconv.NumError).Num = token
		s.failWith(err)
	} else if power != 0 {
		// strconv scales exactly, with one rounding, when given the number in hexadecimal.
		exact := strconv.FormatFloat(f, 'x', 13, 64)
		split := len(exact) - 1
		for exact[split] != 'p' {
			split--
		}
		own, _ := strconv.Atoi(exact[split+1:])
		f, _ = strconv.ParseFloat(exact[:split+1]+strconv.Itoa(own+max(min(power, maxNumber), -maxNumber)), 64)
	}
	return f
}

func (s *scanner) complex(verb rune, partBits int) complex128 {
	if !s.allows(verb, floatVerbs, "complex") {
		return 0
	}
	s.SkipSpace()
	s.expectInput()
	parenthesized := s.accept("(")
	realPart := s.floatToken()
	if s.accept("+-") {
		sign := string(s.token[len(s.token)-1:])
		imaginaryPart := sign + s.floatToken()
		if s.accept("i") && (!parenthesized || s.accept(")")) {
			return complex(s.parseFloat(realPart, partBits), s.parseFloat(imaginaryPart, partBits))
		}
	}
	s.fail("syntax error scanning complex number")
	return 0
}

func (s *scanner) text(verb rune) string {
	if !s.allows(verb, "vsqxX", "string") {
		return ""
	}
	if s.SkipSpace(); !s.expectInput() {
		return ""
	}
	switch verb {
	case 'q':
		return s.quotedText()
	case 'x', 'X':
		return s.hexText()
	}
	word, err := s.Token(false, nil)
	s.failWith(err)
	return string(word)
}

func (s *scanner) quotedText() string {
	quote := s.next()
	if quote != '"' && quote != '`' {
		s.fail("expected quoted string")
		return ""
	}
	for escaped := false; ; {
		r := s.next()
		if r == endOfInput {
			s.failWith(io.ErrUnexpectedEOF)
			return ""
		}
		if r == quote && !escaped {
			break
		}
		escaped = !escaped && r == '\\' && quote == '"'
		s.token = utf8.AppendRune(s.token, r)
	}
	if quote == '`' {
		return string(s.token)
	}
	text, err := strconv.Unquote(`"` + string(s.token) + `"`)
	s.failWith(err)
	return text
}

func (s *scanner) hexText() string {
	var decoded []byte
	for s.accept(hexDigits) {
		if !s.accept(hexDigits) {
			if s.next() == endOfInput {
				s.failWith(io.ErrUnexpectedEOF)
			}
			s.fail("illegal hex digit")
			return ""
		}
		b, _ := strconv.ParseUint(string(s.token), 16, 8)
		decoded, s.token = append(decoded, byte(b)), s.token[:0]
	}
	if decoded == nil {
		s.fail("no hex data for %x string")
	}
	return string(decoded)
}
