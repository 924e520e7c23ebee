package big

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// String gives ten significant digits.
func (x *Float) String() string { return x.Text('g', 10) }

// Text is strconv.FormatFloat for a Float, with the format 'p' besides: a hexadecimal fraction from 0.5 up to 1.
func (x *Float) Text(format byte, prec int) string {
	var text string
	switch {
	case x.infinite && !x.negative:
		return "+Inf"
	case x.infinite:
		text = "Inf"
	case format == 'b' || format == 'p' || format == 'x':
		text = x.binaryText(format, prec)
	case strings.IndexByte("eEfgG", format) >= 0:
		text = x.decimalText(format, prec)
	default:
		return "%" + string(format)
	}
	if x.negative {
		return "-" + text
	}
	return text
}

func (x *Float) binaryText(format byte, prec int) string {
	widened := func(mantissa integer, bits int) integer { return shift(mantissa, bits-bitLen(mantissa)) }
	switch bits := bitLen(x.mantissa); {
	case bits == 0 && format == 'x':
		return "0x" + decimal{}.positional(max(prec, 0)) + "p+00"
	case bits == 0:
		return "0"
	case format == 'b':
		return fmt.Sprintf("%sp%+d", toDigits(widened(x.mantissa, int(x.prec)), 10), x.top()-int(x.prec))
	case format == 'p':
		return fmt.Sprintf("0x.%sp%+d", toDigits(widened(x.mantissa, (bits+3)/4*4), 16), x.top())
	case prec < 0:
		prec = (bits + 2) / 4
	}
	rounded := new(Float).SetPrec(uint(1 + 4*prec)).SetMode(x.mode).Set(x)
	digits := toDigits(widened(rounded.mantissa, 1+4*prec), 16)
	return fmt.Sprintf("0x%sp%+03d", decimal{digits, 1}.positional(prec), rounded.top()-1)
}

func (x *Float) decimalText(format byte, prec int) string {
	general := format == 'g' || format == 'G'
	if general && prec == 0 {
		prec = 1
	}
	d := exactDecimal(x.mantissa, x.exponent)
	switch {
	case x.isZero():
	case prec < 0:
		d = x.shortest(d)
	case format == 'f':
		d = d.rounded(d.point + prec)
	case general:
		d = d.rounded(prec)
	default:
		d = d.rounded(prec + 1)
	}
	if general {
		widest := prec
		if prec < 0 {
			widest = 6
		}
		if prec, format = -1, format-'g'+'e'; d.point > -4 && d.point <= widest {
			format = 'f'
		}
	}
	if format == 'f' {
		return d.positional(prec)
	}
	return fmt.Sprintf("%s%c%+03d", decimal{d.digits, 1}.positional(prec), format, d.point-1)
}

// shortest gives the fewest digits of exact, which is x, that lie within half of x's last place.
func (x *Float) shortest(exact decimal) decimal {
	extra := int(x.prec) + 1 - bitLen(x.mantissa)
	halves := shift(x.mantissa, extra)
	low := exactDecimal(sub(halves, one()), x.exponent-extra)
	high := exactDecimal(add(halves, one()), x.exponent-extra)
	inside := func(d decimal) bool {
		return !hasBit(halves, 1) && (d == low || d == high) || low.less(d) && d.less(high)
	}
	for count := 1; ; count++ {
		for _, candidate := range [...]decimal{exact.rounded(count), exact.cut(count, false), exact.cut(count, true)} {
			if inside(candidate) {
				return candidate
			}
		}
	}
}

func (x *Float) Append(buf []byte, fmt byte, prec int) []byte {
	return append(buf, x.Text(fmt, prec)...)
}

func (x *Float) AppendText(b []byte) ([]byte, error) {
	if x == nil {
		return append(b, "<nil>"...), nil
	}
	return x.Append(b, 'g', -1), nil
}

func (x *Float) MarshalText() (text []byte, err error) { return x.AppendText(nil) }

// Format gives a Float the verbs and flags of fmt's floats.
func (x *Float) Format(s fmt.State, format rune) {
	prec, hasPrec := s.Precision()
	switch format {
	case 'v', 'g', 'G':
		if format == 'v' {
			format = 'g'
		}
		if !hasPrec {
			prec = -1
		}
	case 'e', 'E', 'f', 'F', 'b', 'p', 'x':
		if format == 'F' {
			format = 'f'
		}
		if !hasPrec {
			prec = 6
		}
	default:
		fmt.Fprintf(s, "%%!%c(*big.Float=%s)", format, x.String())
		return
	}
	sign := signFor(s, x.negative)
	if x.infinite && sign == "" {
		sign = "+"
	}
	writeField(s, sign, strings.TrimLeft(x.Text(byte(format), prec), "+-"), s.Flag('0') && !x.infinite)
}

// ParseFloat is Parse on a new Float of this precision and mode.
func ParseFloat(s string, base int, prec uint, mode RoundingMode) (f *Float, b int, err error) {
	return new(Float).SetPrec(prec).SetMode(mode).Parse(s, base)
}

// Parse reads a floating-point literal or an infinity, in base 0, 2, 8, 10 or 16, and gives the base that it found.
func (z *Float) Parse(s string, base int) (f *Float, b int, err error) {
	l := literal{rest: s}
	negative := l.sign()
	if s == "" {
		return nil, 0, io.EOF
	} else if l.rest == "Inf" || l.rest == "inf" {
		return z.SetInf(negative), 0, nil
	}
	mantissa, twos, fives := l.real(base)
	if top := bitLen(mantissa) + twos; sign(mantissa) != 0 && (top < MinExp || top > MaxExp) {
		l.fail(errors.New("exponent overflow"))
	}
	if l.rest != "" {
		l.fail(fmt.Errorf("expected end of string, found %q", l.rest[0]))
	}
	if l.err != nil {
		return nil, l.base, l.err
	}
	digits := new(Float).SetPrec(MaxPrec).round(negative, mantissa, twos)
	switch z.adopt(64); {
	case digits.isZero():
		z.Set(digits)
	case fives < 0:
		z.Quo(digits, powerOfFive(-fives, z.prec))
	default:
		z.Mul(digits, powerOfFive(fives, z.prec))
	}
	return z, l.base, nil
}

// powerOfFive has far more than prec bits, but not all: a short text may have a vast exponent.
func powerOfFive(exponent int, prec uint) *Float {
	power, square := new(Float).SetPrec(prec+128).SetInt64(1), new(Float).SetPrec(prec+128).SetInt64(5)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power.Mul(power, square)
		}
		square.Mul(square, square)
	}
	return power
}

func (z *Float) SetString(s string) (*Float, bool) {
	f, _, err := z.Parse(s, 0)
	return f, err == nil
}

func (z *Float) UnmarshalText(text []byte) error {
	if _, _, err := z.Parse(string(text), 0); err != nil {
		return fmt.Errorf("%v (%v)", unmarshalFault(false, text, "Float"), err)
	}
	return nil
}

// Scan makes a Float an operand of fmt's scanning.
func (z *Float) Scan(s fmt.ScanState, ch rune) error {
	// The number ends at a sign, a point or an exponent that comes too late to be part of it.
	maySign, mayPoint, mayScale := true, true, true
	token, err := scanToken(s, func(r rune) bool {
		signed := maySign && (r == '+' || r == '-')
		switch maySign = false; {
		case r == '.' && mayPoint:
			mayPoint = false
		case mayScale && strings.ContainsRune("eEpP", r):
			maySign, mayPoint, mayScale = true, false, false
		default:
			return signed || r >= '0' && r <= '9'
		}
		return true
	})
	if err == nil {
		_, _, err = z.Parse(token, 0)
	}
	return err
}
