package big

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

func (x *Int) String() string { return x.Text(10) }

// Text gives x in a base from 2 to MaxBase, without a prefix.
func (x *Int) Text(base int) string {
	switch {
	case x == nil:
		return "<nil>"
	case sign(x.value()) < 0:
		return "-" + digitsIn(x.value(), base)
	}
	return digitsIn(x.value(), base)
}

func digitsIn(x integer, base int) string {
	if base < 2 || base > MaxBase {
		panic("invalid base")
	}
	if base <= 36 || sign(x) == 0 {
		return toDigits(x, min(base, 36))
	}
	var digits []byte
	for rest, digit := abs(x), integer(nil); sign(rest) != 0; {
		rest, digit = quoRem(rest, ofInt64(int64(base)))
		digits = append(digits, digitChars[low64(digit)])
	}
	slices.Reverse(digits)
	return string(digits)
}

func (x *Int) Append(buf []byte, base int) []byte           { return append(buf, x.Text(base)...) }
func (x *Int) AppendText(b []byte) (text []byte, err error) { return x.Append(b, 10), nil }
func (x *Int) MarshalText() (text []byte, err error)        { return x.AppendText(nil) }

func (x *Int) MarshalJSON() ([]byte, error) {
	if x == nil {
		return []byte("null"), nil
	}
	return x.MarshalText()
}

// Format gives an Int the verbs and flags of fmt's integers.
func (x *Int) Format(s fmt.State, ch rune) {
	base, prefix := 10, ""
	switch ch {
	case 'd', 's', 'v':
	case 'b':
		base, prefix = 2, "0b"
	case 'o':
		base, prefix = 8, "0"
	case 'O':
		base, prefix = 8, "0o"
	case 'x', 'X':
		base, prefix = 16, "0"+string(ch)
	default:
		fmt.Fprintf(s, "%%!%c(big.Int=%s)", ch, x.String())
		return
	}
	if x == nil {
		io.WriteString(s, "<nil>")
		return
	}
	if !s.Flag('#') && ch != 'O' {
		prefix = ""
	}
	digits := digitsIn(x.value(), base)
	if ch == 'X' {
		digits = strings.ToUpper(digits)
	}
	precision, hasPrecision := s.Precision()
	if hasPrecision && precision == 0 && digits == "0" {
		return
	}
	digits = zeros(precision-len(digits)) + digits
	writeField(s, signFor(s, sign(x.value()) < 0)+prefix, digits, s.Flag('0') && !s.Flag('-') && !hasPrecision)
}

func zeros(count int) string { return strings.Repeat("0", max(count, 0)) }

func signFor(s fmt.State, negative bool) string {
	switch {
	case negative:
		return "-"
	case s.Flag('+'):
		return "+"
	case s.Flag(' '):
		return " "
	}
	return ""
}

// writeField fills a number to the directive's width.
func writeField(s fmt.State, prefix, digits string, withZeros bool) {
	width, _ := s.Width()
	missing := max(width-len(prefix)-len(digits), 0)
	switch {
	case withZeros:
		io.WriteString(s, prefix+zeros(missing)+digits)
	case s.Flag('-'):
		io.WriteString(s, prefix+digits+strings.Repeat(" ", missing))
	default:
		io.WriteString(s, strings.Repeat(" ", missing)+prefix+digits)
	}
}
