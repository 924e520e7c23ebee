package big

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// MaxBase is the largest base of a text. Above 36, upper-case letters follow the lower-case ones.
const MaxBase = 62

const digitChars = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var (
	errNoDigits  = errors.New("number has no digits")
	errSeparator = errors.New("'_' must separate successive digits")
)

func digitValue(c byte, base int) int {
	if base <= 36 && c >= 'A' && c <= 'Z' {
		c += 'a' - 'A'
	}
	return strings.IndexByte(digitChars[:base], c)
}

// literal reads the parts of a number from the start of rest, and keeps the first fault.
type literal struct {
	rest       string
	base       int
	separators bool // whether underscores are allowed
	err        error
}

func (l *literal) accept(choices string) bool {
	if l.rest == "" || strings.IndexByte(choices, l.rest[0]) < 0 {
		return false
	}
	l.rest = l.rest[1:]
	return true
}

func (l *literal) fail(err error) {
	if l.err == nil {
		l.err = err
	}
}

func (l *literal) sign() (negative bool) {
	return !l.accept("+") && l.accept("-")
}

// chooseBase takes base, or if that is 0 reads a prefix. A bare 0 is the prefix of an octal integer.
func (l *literal) chooseBase(base int, ofInteger bool) {
	if base != 0 && (base < 2 || base > MaxBase) {
		panic("invalid number base " + strconv.Itoa(base))
	}
	if l.base, l.separators = base, base == 0; base != 0 {
		return
	}
	if l.base = 10; len(l.rest) < 2 || l.rest[0] != '0' {
		return
	}
	if letter := strings.IndexByte("bBoOxX", l.rest[1]); letter >= 0 {
		l.base, l.rest = [...]int{2, 8, 16}[letter/2], strings.TrimPrefix(l.rest[2:], "_")
	} else if ofInteger {
		l.base = 8
	}
}

// digits reads a run of digits, which may be empty, and drops its underscores.
func (l *literal) digits(base int) string {
	end := 0
	for end < len(l.rest) && (digitValue(l.rest[end], base) >= 0 || l.separators && l.rest[end] == '_') {
		end++
	}
	run := l.rest[:end]
	l.rest = l.rest[end:]
	if strings.Trim(run, "_") != run || strings.Contains(run, "__") {
		l.fail(errSeparator)
	}
	return strings.ReplaceAll(run, "_", "")
}

func (l *literal) value(digits string) (x integer) {
	if digits == "" {
		l.fail(errNoDigits)
		return nil
	}
	if strings.TrimLeft(digits, "0") == "" {
		return nil // which is deeply equal to NewInt(0)
	}
	if l.base <= 36 {
		return ofDigits(digits, l.base)
	}
	for i := range len(digits) {
		x = add(mul(x, ofInt64(int64(l.base))), ofInt64(int64(digitValue(digits[i], l.base))))
	}
	return x
}

func (l *literal) magnitude(base int) integer {
	l.chooseBase(base, true)
	return l.value(l.digits(l.base))
}

func (l *literal) integer(base int) integer {
	negative := l.sign()
	return negatedIf(negative, l.magnitude(base))
}

// real reads an unsigned number with a point and an exponent, as mantissa × 2^twos × 5^fives.
func (l *literal) real(base int) (mantissa integer, twos, fives int) {
	l.chooseBase(base, false)
	whole, fraction := l.digits(l.base), ""
	if l.accept(".") {
		fraction = l.digits(l.base)
	}
	mantissa = l.value(whole + fraction)
	twos = -len(fraction) * trailingZeros(ofInt64(int64(l.base)))
	if l.base == 10 {
		fives = twos
	}
	if decimal := l.accept("eE"); decimal || l.accept("pP") {
		exponent := l.exponent()
		if twos += exponent; decimal {
			fives += exponent
		}
	}
	return mantissa, twos, fives
}

func (l *literal) exponent() int {
	text := ""
	if l.sign() {
		text = "-"
	}
	digits := l.digits(10)
	if digits == "" {
		l.fail(errNoDigits)
	}
	exponent, err := strconv.ParseInt(text+digits, 10, 64)
	l.fail(err)
	return int(min(max(exponent, -maxShift/2), maxShift/2))
}

func (l *literal) isWhole() bool { return l.err == nil && l.rest == "" }

// SetString reads an integer. Base 0 allows the prefixes and underscores of Go's literals.
func (z *Int) SetString(s string, base int) (*Int, bool) {
	l := literal{rest: s}
	if z.v = l.integer(base); !l.isWhole() {
		return nil, false
	}
	return z, true
}

// Scan makes an Int an operand of fmt's scanning.
func (z *Int) Scan(s fmt.ScanState, ch rune) error {
	verb := strings.IndexRune("bodxXsv", ch)
	if verb < 0 {
		return errors.New("Int.Scan: invalid verb")
	}
	base := [...]int{2, 8, 10, 16, 16, 0, 0}[verb]
	first, radix, count := true, cmp.Or(base, 10), 0
	token, err := scanToken(s, func(r rune) bool {
		signed := first && (r == '+' || r == '-')
		if first = false; signed || r >= 0x80 {
			return signed
		}
		if count++; base == 0 {
			// The number ends where its digits do, and its prefix says which those are.
			switch letter := strings.IndexRune("bBoOxX", r); {
			case count == 1 && r == '0':
				radix = 8
			case count == 2 && radix == 8 && letter >= 0:
				radix = [...]int{2, 8, 16}[letter/2]
				return true
			case r == '_':
				return true
			}
		}
		return digitValue(byte(r), radix) >= 0
	})
	if err != nil {
		return err
	}
	l := literal{rest: token}
	if z.v = l.integer(base); l.rest != "" {
		l.fail(errNoDigits)
	}
	return l.err
}

func scanToken(s fmt.ScanState, belongs func(rune) bool) (string, error) {
	s.SkipSpace()
	if _, _, err := s.ReadRune(); err != nil {
		return "", io.EOF
	}
	s.UnreadRune()
	token, err := s.Token(false, belongs)
	return string(token), err
}

func (z *Int) UnmarshalText(text []byte) error {
	_, ok := z.SetString(string(text), 0)
	return unmarshalFault(ok, text, "Int")
}

func (z *Int) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	return z.UnmarshalText(text)
}

func unmarshalFault(ok bool, text []byte, typeName string) error {
	if ok {
		return nil
	}
	return fmt.Errorf("math/big: cannot unmarshal %q into a *big.%s", text, typeName)
}
