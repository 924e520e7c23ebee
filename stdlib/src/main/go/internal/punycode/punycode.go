// Package punycode spells the names of hosts in ASCII, by RFC 3492.
package punycode

import (
	"slices"
	"strings"
	"unicode/utf8"
)

const digits = "abcdefghijklmnopqrstuvwxyz0123456789"

// The RFC's parameters, from section 5.
const (
	base        = len(digits)
	tMin, tMax  = 1, 26
	skew, damp  = 38, 700
	initialBias = 72
)

// IsASCII reports whether Host would leave name as it is.
func IsASCII(name string) bool {
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Host encodes each label that is not ASCII. It changes no letter's case.
func Host(name string) string {
	if IsASCII(name) {
		return name
	}
	labels := strings.Split(name, ".")
	for i, label := range labels {
		if !IsASCII(label) {
			labels[i] = "xn--" + encode([]rune(label))
		}
	}
	return strings.Join(labels, ".")
}

// encode writes the ASCII runes, and then for each of the others, the least first, how many places
// a decoder passes before it inserts that one.
func encode(label []rune) string {
	var out []byte
	var others []rune
	for _, r := range label {
		if r < utf8.RuneSelf {
			out = append(out, byte(r))
		} else {
			others = append(others, r)
		}
	}
	ascii := len(out)
	if ascii > 0 {
		out = append(out, '-')
	}
	slices.Sort(others)
	placed, passed, bias, previous := ascii, 0, initialBias, rune(utf8.RuneSelf)
	for _, next := range slices.Compact(others) {
		passed += int(next-previous) * (placed + 1)
		for _, r := range label {
			if r < next {
				passed++
			} else if r == next {
				out = appendNumber(out, passed, bias)
				placed++
				passed, bias = 0, adapt(passed, placed, placed == ascii+1)
			}
		}
		passed, previous = passed+1, next+1
	}
	return string(out)
}

// appendNumber writes the least digit first. A digit below its threshold is the last.
func appendNumber(out []byte, n, bias int) []byte {
	for k := base; ; k += base {
		threshold := min(max(k-bias, tMin), tMax)
		if n < threshold {
			return append(out, digits[n])
		}
		out = append(out, digits[threshold+(n-threshold)%(base-threshold)])
		n = (n - threshold) / (base - threshold)
	}
}

// adapt is section 6.1.
func adapt(delta, placed int, isFirst bool) (bias int) {
	if isFirst {
		delta /= damp
	} else {
		delta /= 2
	}
	for delta += delta / placed; delta > (base-tMin)*tMax/2; delta /= base - tMin {
		bias += base
	}
	return bias + (base-tMin+1)*delta/(delta+skew)
}
