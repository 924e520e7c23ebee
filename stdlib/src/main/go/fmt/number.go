package fmt

import (
	"strconv"
	"unicode/utf8"
)

func (p *printer) signed(n int64, verb rune) bool {
	if p.options == 0 && (verb == 'd' || verb == 'v') {
		p.put(strconv.FormatInt(n, 10))
		return true
	}
	if verb == 'v' {
		verb = 'd'
	}
	return p.integer(uint64(n), n < 0, verb)
}

func (p *printer) unsigned(n uint64, verb rune) bool {
	if verb == 'v' && p.has(goSyntax) {
		p.hexadecimal(n, true)
		return true
	}
	return p.integer(n, false, verb)
}

func (p *printer) hexadecimal(n uint64, prefixed bool) {
	prefix := ""
	if prefixed {
		prefix = "0x"
	}
	p.digits(false, prefix, strconv.FormatUint(n, 16), false)
}

// integer prints the number whose two's complement is bits.
func (p *printer) integer(bits uint64, negative bool, verb rune) bool {
	base, prefix := 10, ""
	switch verb {
	case 'd', 'v':
	case 'x':
		base, prefix = 16, "0x"
	case 'X':
		base, prefix = 16, "0X"
	case 'b':
		base, prefix = 2, "0b"
	case 'o':
		base = 8
	case 'O':
		base, prefix = 8, "0o"
	case 'c', 'q', 'U':
		p.character(bits, verb)
		return true
	default:
		return false
	}
	if !p.has(sharp) && verb != 'O' {
		prefix = ""
	}
	if negative {
		bits = -bits
	}
	digits := strconv.FormatUint(bits, base)
	if verb == 'X' {
		digits = upperCase(digits)
	}
	p.digits(negative, prefix, digits, base == 8 && p.has(sharp))
	return true
}

// digits lays out an integer: sign, prefix, leading zeros and digits.
func (p *printer) digits(negative bool, prefix, digits string, startWithZero bool) {
	sign := p.sign(negative)
	zeros := 0
	if p.has(hasPrecision) {
		if p.precision == 0 && digits == "0" {
			p.spacedField("")
			return
		}
		zeros = max(p.precision-len(digits), 0)
	} else if p.fillsWithZeros() {
		zeros = max(p.width-len(sign)-len(digits), 0)
	}
	if startWithZero && zeros == 0 && digits != "0" {
		zeros = 1
	}
	spaces := p.width - len(sign) - len(prefix) - zeros - len(digits)
	if !p.has(minus) {
		p.repeat(' ', spaces)
		spaces = 0
	}
	p.put(sign)
	p.put(prefix)
	p.repeat('0', zeros)
	p.put(digits)
	p.repeat(' ', spaces)
}

func (p *printer) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case p.has(plus):
		return "+"
	case p.has(space):
		return " "
	}
	return ""
}

func (p *printer) character(code uint64, verb rune) {
	r := utf8.RuneError
	if code <= utf8.MaxRune {
		r = rune(code)
	}
	switch {
	case verb == 'c':
		p.field(string(r))
	case verb == 'q' && p.has(plus):
		p.field(strconv.QuoteRuneToASCII(r))
	case verb == 'q':
		p.field(strconv.QuoteRune(r))
	default:
		digits := upperCase(strconv.FormatUint(code, 16))
		text := "U+" + zeroDigits(max(p.precision, 4)-len(digits)) + digits
		if p.has(sharp) && code <= utf8.MaxRune && strconv.IsPrint(r) {
			text += " '" + string(r) + "'"
		}
		p.spacedField(text)
	}
}

func zeroDigits(count int) string {
	digits := make([]byte, max(count, 0))
	for i := range digits {
		digits[i] = '0'
	}
	return string(digits)
}

func upperCase(digits string) string {
	text := []byte(digits)
	for i, c := range text {
		if c >= 'a' {
			text[i] = c - 'a' + 'A'
		}
	}
	return string(text)
}

// floatFormat gives strconv's format and the default precision for a verb, or format 0 if it has none.
func floatFormat(verb rune) (format byte, precision int) {
	switch verb {
	case 'v':
		return 'g', -1
	case 'f', 'F':
		return 'f', 6
	case 'e', 'E':
		return byte(verb), 6
	case 'g', 'G', 'b', 'x', 'X':
		return byte(verb), -1
	}
	return 0, 0
}

func (p *printer) float(f float64, bitSize int, verb rune) bool {
	format, precision := floatFormat(verb)
	if format == 0 {
		return false
	}
	if p.has(hasPrecision) {
		precision = p.precision
	}
	if p.options&^hasPrecision == 0 {
		p.out = strconv.AppendFloat(p.out, f, format, precision, bitSize)
		return true
	}
	text := strconv.FormatFloat(f, format, precision, bitSize)
	sign := p.sign(text[0] == '-')
	if text[0] == '-' || text[0] == '+' {
		text = text[1:]
	}
	if text == "Inf" && sign == "" {
		sign = "+"
	}
	if text == "Inf" || text == "NaN" {
		p.spacedField(sign + text)
		return true
	}
	if p.has(sharp) && format != 'b' {
		text = withPoint(text, format, precision)
	}
	if p.fillsWithZeros() {
		sign += zeroDigits(p.width - len(sign) - len(text))
	}
	p.spacedField(sign + text)
	return true
}

// withPoint gives the alternate form of a number: it has a point, and %g and %x keep trailing zeros.
func withPoint(text string, format byte, precision int) string {
	wanted := 0
	if format == 'g' || format == 'G' || format == 'x' {
		if wanted = precision; precision < 0 {
			wanted = 6
		}
	}
	exponentLetter := byte('e')
	if format == 'x' || format == 'X' {
		exponentLetter = 'p'
	}
	point, significant, end := ".", 0, 0
	for ; end < len(text) && text[end]|0x20 != exponentLetter; end++ {
		if text[end] == '.' {
			point = ""
		} else if significant > 0 || text[end] != '0' {
			significant++
		}
	}
	if text[:end] == "0" {
		significant = 1
	}
	return text[:end] + point + zeroDigits(wanted-significant) + text[end:]
}

func (p *printer) complex(c complex128, partBits int, verb rune) bool {
	if format, _ := floatFormat(verb); format == 0 {
		return false
	}
	saved := p.options
	p.put("(")
	p.float(real(c), partBits, verb)
	p.options |= plus
	p.float(imag(c), partBits, verb)
	p.options = saved
	p.put("i)")
	return true
}
