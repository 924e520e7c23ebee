package time

import (
	"errors"
	"internal/plain"
)

// A Duration is a number of nanoseconds.
type Duration int64

const (
	Nanosecond  Duration = 1
	Microsecond          = 1000 * Nanosecond
	Millisecond          = 1000 * Microsecond
	Second               = 1000 * Millisecond
	Minute               = 60 * Second
	Hour                 = 60 * Minute
)

const (
	minDuration Duration = -1 << 63
	maxDuration Duration = 1<<63 - 1
)

func (d Duration) Nanoseconds() int64  { return int64(d) }
func (d Duration) Microseconds() int64 { return int64(d / Microsecond) }
func (d Duration) Milliseconds() int64 { return int64(d / Millisecond) }
func (d Duration) Seconds() float64    { return d.in(Second) }
func (d Duration) Minutes() float64    { return d.in(Minute) }
func (d Duration) Hours() float64      { return d.in(Hour) }

// in divides the whole units apart from the rest, so that they lose no precision.
func (d Duration) in(unit Duration) float64 {
	return float64(d/unit) + float64(d%unit)/float64(unit)
}

func (d Duration) Abs() Duration { return max(d, saturatingSub(0, int64(d))) }

// Truncate drops the remainder of d divided by m.
func (d Duration) Truncate(m Duration) Duration {
	if m <= 0 {
		return d
	}
	return d / m * m
}

// Round rounds d to the nearest multiple of m, halves away from zero.
func (d Duration) Round(m Duration) Duration {
	if m <= 0 {
		return d
	}
	inner := d.Truncate(m)
	switch past := (d - inner).Abs(); {
	case past < m-past:
		return inner
	case d < 0:
		return saturatingSub(int64(inner), int64(m))
	}
	return saturatingSub(int64(inner), -int64(m))
}

// String writes d as in "72h3m0.5s", or in a smaller unit if it is under a second.
func (d Duration) String() string {
	b := make([]byte, 0, 32)
	n := uint64(d)
	if d < 0 {
		b, n = append(b, '-'), -n
	}
	unit, places, suffix := uint64(Second), 9, "s"
	switch {
	case n == 0:
	case n < uint64(Microsecond):
		unit, places, suffix = 1, 0, "ns"
	case n < uint64(Millisecond):
		unit, places, suffix = uint64(Microsecond), 3, "µs"
	case n < uint64(Second):
		unit, places, suffix = uint64(Millisecond), 6, "ms"
	case n >= uint64(Minute):
		minutes := n / uint64(Minute)
		if minutes >= 60 {
			b = append(plain.AppendUint(b, minutes/60, 0), 'h')
		}
		b = append(plain.AppendUint(b, minutes%60, 0), 'm')
		n %= uint64(Minute)
	}
	b = appendFraction(plain.AppendUint(b, n/unit, 0), '.', n%unit, places)
	return string(append(b, suffix...))
}

// appendFraction appends the given places of a fraction, less trailing zeros; nothing if it is zero.
func appendFraction(b []byte, point byte, fraction uint64, places int) []byte {
	if fraction == 0 {
		return b
	}
	for fraction%10 == 0 {
		fraction /= 10
		places--
	}
	return plain.AppendUint(append(b, point), fraction, places)
}

// ParseDuration reads a signed sequence of numbers with units, such as "-1.5h" or "2h45m".
func ParseDuration(s string) (Duration, error) {
	const limit = 1 << 63
	fail := func(problem string) (Duration, error) {
		return 0, errors.New("time: " + problem + " duration " + quote(s))
	}
	in := cursor{rest: s}
	negative := in.skip('-')
	if !negative {
		in.skip('+')
	}
	if in.rest == "0" {
		return 0, nil
	}
	var total uint64
	for more := true; more; more = in.rest != "" {
		whole, fraction := in.digitRun(), ""
		if in.skip('.') {
			fraction = in.digitRun()
		}
		count, fits := decimalValue(whole)
		if whole == "" && fraction == "" || !fits {
			return fail("invalid")
		}
		end := 0
		for end < len(in.rest) && in.rest[end] != '.' && !plain.IsDigit(in.rest[end]) {
			end++
		}
		name := in.take(end)
		unit := uint64(unitNamed(name))
		switch {
		case name == "":
			return fail("missing unit in")
		case unit == 0:
			return fail("unknown unit " + quote(name) + " in")
		case count > limit/unit:
			return fail("invalid")
		}
		term := count*unit + fractionOf(unit, fraction)
		if term > limit-total {
			return fail("invalid")
		}
		total += term
	}
	if negative {
		return Duration(-total), nil
	}
	if total == limit {
		return fail("invalid")
	}
	return Duration(total), nil
}

// fractionOf multiplies unit by a decimal fraction. It does so in floating point, as Go does, which
// makes "0.3333333333333333h" all of 20m.
func fractionOf(unit uint64, digits string) uint64 {
	var numerator uint64
	denominator := 1.0
	for i := range len(digits) {
		digit := uint64(digits[i] - '0')
		if numerator > (1<<63-digit)/10 {
			break
		}
		numerator, denominator = numerator*10+digit, denominator*10
	}
	return uint64(float64(numerator) * (float64(unit) / denominator))
}

// decimalValue converts digits, and reports whether their value is at most 1<<63.
func decimalValue(digits string) (n uint64, fits bool) {
	for i := range len(digits) {
		digit := uint64(digits[i] - '0')
		if n > (1<<63-digit)/10 {
			return 0, false
		}
		n = n*10 + digit
	}
	return n, true
}

func unitNamed(name string) Duration {
	switch name {
	case "ns":
		return Nanosecond
	case "us", "\u00b5s", "\u03bcs":
		return Microsecond
	case "ms":
		return Millisecond
	case "s":
		return Second
	case "m":
		return Minute
	case "h":
		return Hour
	}
	return 0
}
