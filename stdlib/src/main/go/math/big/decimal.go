package big

import "strings"

// decimal is the number 0.digits × 10^point. Zero has no digits.
type decimal struct {
	digits string
	point  int
}

// exactDecimal gives mantissa × 2^exponent, without trailing zeros.
func exactDecimal(mantissa integer, exponent int) decimal {
	if sign(mantissa) == 0 {
		return decimal{point: 1}
	}
	digits := toDigits(scaled(mantissa, exponent, -exponent), 10)
	return decimal{strings.TrimRight(digits, "0"), len(digits) + min(exponent, 0)}
}

func (d decimal) less(e decimal) bool {
	return d.point < e.point || d.point == e.point && d.digits < e.digits
}

// rounded keeps count digits, with ties to even.
func (d decimal) rounded(count int) decimal {
	if count < 0 {
		return decimal{}
	}
	dropped := d.digits[min(count, len(d.digits)):]
	return d.cut(count, dropped > "5" || dropped == "5" && count > 0 && d.digits[count-1]%2 == 1)
}

// cut keeps count digits, and may raise the last of them if it drops any.
func (d decimal) cut(count int, raise bool) decimal {
	if count >= len(d.digits) {
		return d
	}
	if !raise {
		return decimal{strings.TrimRight(d.digits[:count], "0"), d.point}
	}
	kept := []byte(strings.TrimRight(d.digits[:count], "9"))
	if len(kept) == 0 {
		return decimal{"1", d.point + 1}
	}
	kept[len(kept)-1]++
	return decimal{string(kept), d.point}
}

// positional gives d with so many places after the point, or as many as it has if places is negative.
func (d decimal) positional(places int) string {
	if places < 0 {
		places = max(len(d.digits)-d.point, 0)
	}
	whole := max(d.point, 1)
	text := zeros(whole-d.point) + d.digits
	text += zeros(whole + places - len(text))
	if places == 0 {
		return text[:whole]
	}
	return text[:whole] + "." + text[whole:whole+places]
}
