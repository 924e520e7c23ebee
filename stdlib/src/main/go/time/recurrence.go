package time

import "internal/plain"

// A recurrence is what clocks do every year, in POSIX's notation: "CET-1CEST,M3.5.0,M10.5.0/3".
type recurrence struct {
	standard, summer zoneType // summer is zero where there is none
	begins, ends     yearlyMoment
}

// A yearlyMoment is a day of each year, and a time of it on the clocks that are about to change.
type yearlyMoment struct {
	form        byte // 'M' for a weekday in a month, 'J' for a day that skips 29 February, or 0
	month, week int  // week 5 is the last
	day, second int
}

// parseRecurrence gives nil for a malformed text.
func parseRecurrence(text string) *recurrence {
	in := cursor{rest: text}
	r := &recurrence{standard: zoneType{abbreviation: in.zoneName(), offset: -in.clockTime()}}
	if in.rest != "" {
		r.summer = zoneType{in.zoneName(), r.standard.offset + 3600, true}
		if in.rest != "" && in.rest[0] != ',' {
			r.summer.offset = -in.clockTime()
		}
		if in.rest == "" {
			in.rest = ",M3.2.0,M11.1.0" // as tzcode assumes
		}
		r.begins, r.ends = in.yearlyMoment(), in.yearlyMoment()
	}
	if in.failed || in.rest != "" {
		return nil
	}
	return r
}

func (c *cursor) zoneName() (name string) {
	if c.skip('<') {
		name = c.take(max(plain.Index(c.rest, '>'), 0))
		c.require(c.skip('>'))
		return name
	}
	n := 0
	for n < len(c.rest) && c.rest[n] >= 'A' {
		n++
	}
	c.require(n >= 3)
	return c.take(n)
}

// clockTime reads a sign, hours, minutes and seconds, of which only the hours are needed.
func (c *cursor) clockTime() (seconds int) {
	negative := !c.skip('+') && c.skip('-')
	seconds = 3600 * c.number(1, 3)
	for unit := 60; unit > 0 && c.skip(':'); unit /= 60 {
		seconds += unit * c.number(1, 2)
	}
	if negative {
		return -seconds
	}
	return seconds
}

func (c *cursor) yearlyMoment() yearlyMoment {
	m := yearlyMoment{second: 2 * 3600}
	if c.require(c.skip(',')); c.skip('M') {
		m.form, m.month = 'M', c.number(1, 2)
		c.require(c.skip('.'))
		m.week = c.number(1, 1)
		c.require(c.skip('.'))
	} else if c.skip('J') {
		m.form = 'J'
	}
	if m.day = c.number(1, 3); c.skip('/') {
		m.second = c.clockTime()
	}
	return m
}

// in gives the Unix time of m in a year, for clocks at that offset.
func (m yearlyMoment) in(year, offset int) int64 {
	var day int64
	switch {
	case m.form == 'M':
		day = epochDay(year, Month(m.month), 1)
		day += int64((m.day+7-int(weekdayOf(day)))%7 + 7*(m.week-1))
		if day >= epochDay(year, Month(m.month+1), 1) {
			day -= 7
		}
	case m.form == 'J' && m.day >= 60:
		day = epochDay(year, March, m.day-59)
	case m.form == 'J':
		day = epochDay(year, January, m.day)
	default:
		day = epochDay(year, January, m.day+1)
	}
	return day*secondsPerDay + int64(m.second-offset)
}

// periodAt is for a time after the last listed change. As in Go, a period with summer time in its
// rules ends at the turn of a year, which is taken to have 365 days.
func (r *recurrence) periodAt(unix, lastChange int64) period {
	if !r.summer.isDST {
		return period{r.standard, lastChange, never}
	}
	today, _ := dayAndSecond(unix)
	year, _, _ := civilDate(today)
	newYear := epochDay(year, January, 1) * secondsPerDay
	outer := r.standard
	middle := period{r.summer, r.begins.in(year, r.standard.offset), r.ends.in(year, r.summer.offset)}
	if middle.end-newYear < middle.start-newYear { // the southern hemisphere
		outer, middle = r.summer, period{r.standard, middle.end, middle.start}
	}
	// Differences stay in order where the times themselves wrap round.
	switch {
	case unix-middle.start < 0:
		return period{outer, newYear, middle.start}
	case unix-middle.end >= 0:
		return period{outer, middle.end, newYear + 365*secondsPerDay}
	}
	return middle
}
