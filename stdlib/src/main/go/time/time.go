// Package time measures time, and reads and writes it in the proleptic Gregorian calendar.
package time

import "math/bits"

// A Time is an instant, to the nanosecond, with the Location in which to show it.
//
// It has two forms. In the plain one, wall is the nanosecond and ext the second since the start of
// year 1, so the zero value is that start. In a clock reading, wall is monotonicBit and the
// nanoseconds since 1970, and ext is the monotonic clock.
type Time struct {
	wall uint64
	ext  int64
	loc  *Location // nil for UTC, so that == holds between equal UTC times
}

const (
	monotonicBit   = 1 << 63
	nanosPerSecond = 1_000_000_000
	secondsPerDay  = 24 * 60 * 60
	epochSeconds   = 719_162 * secondsPerDay // from year 1 to 1970
)

func (t Time) monotonic() bool { return t.wall >= monotonicBit }

// split returns the second since year 1 and the nanosecond within it.
func (t Time) split() (sec, nsec int64) {
	if !t.monotonic() {
		return t.ext, int64(t.wall)
	}
	nanos := int64(t.wall - monotonicBit)
	return nanos/nanosPerSecond + epochSeconds, nanos % nanosPerSecond
}

// plainIn is t in the plain form, shown in loc.
func (t Time) plainIn(loc *Location) Time {
	if loc == &utcLocation {
		loc = nil
	}
	sec, nsec := t.split()
	return Time{uint64(nsec), sec, loc}
}

// floorDiv divides by a positive unit, leaving a remainder that is never negative.
func floorDiv(n, unit int64) (quotient, remainder int64) {
	quotient, remainder = n/unit, n%unit
	if remainder < 0 {
		return quotient - 1, remainder + unit
	}
	return quotient, remainder
}

func unixIn(sec, nsec int64, loc *Location) Time {
	carry, nsec := floorDiv(nsec, nanosPerSecond)
	return Time{wall: uint64(nsec), ext: sec + carry + epochSeconds}.plainIn(loc)
}

func Unix(sec int64, nsec int64) Time { return unixIn(sec, nsec, Local) }
func UnixMilli(msec int64) Time       { return Unix(msec/1e3, msec%1e3*1e6) }
func UnixMicro(usec int64) Time       { return Unix(usec/1e6, usec%1e6*1e3) }

func (t Time) Unix() int64 {
	sec, _ := t.split()
	return sec - epochSeconds
}

func (t Time) UnixMilli() int64 { return t.Unix()*1e3 + int64(t.Nanosecond())/1e6 }
func (t Time) UnixMicro() int64 { return t.Unix()*1e6 + int64(t.Nanosecond())/1e3 }
func (t Time) UnixNano() int64  { return t.Unix()*1e9 + int64(t.Nanosecond()) }

func (t Time) Nanosecond() int {
	_, nsec := t.split()
	return int(nsec)
}

func (t Time) IsZero() bool { return t.wall == 0 && t.ext == 0 }

// Compare orders two times, by the monotonic clock if both have a reading of it.
func (t Time) Compare(u Time) int {
	a, b := t.ext, u.ext
	if !t.monotonic() || !u.monotonic() {
		tSec, tNanos := t.split()
		uSec, uNanos := u.split()
		if a, b = tSec, uSec; a == b {
			a, b = tNanos, uNanos
		}
	}
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	}
	return 0
}

func (t Time) After(u Time) bool  { return t.Compare(u) > 0 }
func (t Time) Before(u Time) bool { return t.Compare(u) < 0 }
func (t Time) Equal(u Time) bool  { return t.Compare(u) == 0 }

// Add returns t+d. A clock reading stays one while both of its clocks can hold the sum.
func (t Time) Add(d Duration) Time {
	if t.monotonic() {
		nanos, mono := int64(t.wall-monotonicBit)+int64(d), t.ext+int64(d)
		if nanos >= 0 && (mono < t.ext) == (d < 0) {
			return Time{monotonicBit | uint64(nanos), mono, t.loc}
		}
	}
	sec, nsec := t.split()
	carry, nsec := floorDiv(nsec+int64(d%Second), nanosPerSecond)
	seconds := int64(d/Second) + carry
	sum := int64(saturatingSub(sec, -seconds))
	if sum != sec+seconds {
		sum = max(sum, -never) // Go stops as far from zero on both sides
	}
	return Time{uint64(nsec), sum, t.loc}
}

// Sub returns t-u, or the nearest Duration to it.
func (t Time) Sub(u Time) Duration {
	if t.monotonic() && u.monotonic() {
		return saturatingSub(t.ext, u.ext)
	}
	tSec, tNanos := t.split()
	uSec, uNanos := u.split()
	sec, nsec := saturatingSub(tSec, uSec), tNanos-uNanos
	// Give both parts one sign, so that only a sum that is out of range overflows.
	if sec > 0 && nsec < 0 {
		sec, nsec = sec-1, nsec+nanosPerSecond
	} else if sec < 0 && nsec > 0 {
		sec, nsec = sec+1, nsec-nanosPerSecond
	}
	switch {
	case sec > maxDuration/Second:
		return maxDuration
	case sec < minDuration/Second:
		return minDuration
	}
	return saturatingSub(int64(sec*Second), -nsec)
}

func saturatingSub(a, b int64) Duration {
	difference := a - b
	switch {
	case b < 0 && difference < a:
		return maxDuration
	case b > 0 && difference > a:
		return minDuration
	}
	return Duration(difference)
}

// excess is how far t lies past a multiple of d, counting from the zero Time.
func (t Time) excess(d Duration) Duration {
	sec, nsec := t.split()
	_, sec = floorDiv(sec, int64(d))
	high, low := bits.Mul64(uint64(sec), nanosPerSecond)
	low, carry := bits.Add64(low, uint64(nsec), 0)
	return Duration(bits.Rem64(high+carry, low, uint64(d)))
}

// Truncate rounds t down to a multiple of d, and drops any monotonic reading.
func (t Time) Truncate(d Duration) Time {
	if t = t.plainIn(t.loc); d <= 0 {
		return t
	}
	return t.Add(-t.excess(d))
}

// Round rounds t to the nearest multiple of d, halves up, and drops any monotonic reading.
func (t Time) Round(d Duration) Time {
	if t = t.plainIn(t.loc); d <= 0 {
		return t
	}
	past := t.excess(d)
	if past < d-past {
		return t.Add(-past)
	}
	return t.Add(d - past)
}

func (t Time) UTC() Time   { return t.plainIn(nil) }
func (t Time) Local() Time { return t.plainIn(Local) }

func (t Time) In(loc *Location) Time {
	if loc == nil {
		panic("time: missing Location in call to Time.In")
	}
	return t.plainIn(loc)
}

func (t Time) Location() *Location {
	if t.loc == nil {
		return UTC
	}
	return t.loc
}
