package time

import "internal/plain"

// A ParseError says why Value does not fit Layout.
type ParseError struct {
	Layout     string
	Value      string
	LayoutElem string
	ValueElem  string
	Message    string
}

func (e *ParseError) Error() string {
	detail := e.Message
	if detail == "" {
		detail = " as " + quote(e.Layout) + ": cannot parse " + quote(e.ValueElem) + " as " + quote(e.LayoutElem)
	}
	return "parsing time " + quote(e.Value) + detail
}

// Parse reads value in the manner of layout. With no zone in it, the time is in UTC.
func Parse(layout, value string) (Time, error) { return parse(layout, value, UTC, Local) }

// ParseInLocation is Parse with loc as the default zone, and as the one that explains abbreviations.
func ParseInLocation(layout, value string, loc *Location) (Time, error) {
	return parse(layout, value, loc, loc)
}

// A parser gathers the fields of a time. Of month, day and yearDay, -1 means not given.
type parser struct {
	cursor
	outOfRange string // the name of a field that was well formed but impossible

	year, month, day, yearDay  int
	hour, minute, second, nano int
	meridiem                   byte // 'a' or 'p', if given

	utc, hasOffset bool
	offset         int
	zoneName       string
}

func parse(layout, value string, fallback, known *Location) (Time, error) {
	p := parser{cursor: cursor{rest: value}, month: -1, day: -1, yearDay: -1}
	fail := func(layoutElem, valueElem, message string) (Time, error) {
		return Time{}, &ParseError{layout, value, layoutElem, valueElem, message}
	}
	for pending := layout; pending != ""; {
		literal, field, rest := nextField(pending)
		pending = rest
		if p.literal(literal); p.failed {
			return fail(literal, p.rest, "")
		}
		before := p.rest
		p.field(field, pending)
		if p.outOfRange != "" {
			return fail(field, p.rest, ": "+p.outOfRange+" out of range")
		}
		if p.failed {
			return fail(field, before, "")
		}
	}
	if p.rest != "" {
		return fail("", p.rest, ": extra text: "+quote(p.rest))
	}
	if problem := p.settleDate(); problem != "" {
		return fail("", "", ": "+problem)
	}
	t, ok := p.instant(fallback, known)
	if !ok {
		return fail("", "", ": a past abbreviation of "+known.name+" without the system's time zone files is not supported by gmpgo")
	}
	return t, nil
}

// within notes that n is out of range, unless it was not even a number.
func (p *parser) within(n, lowest, highest int, what string) int {
	if !p.failed && (n < lowest || n > highest) {
		p.outOfRange = what
	}
	return n
}

// field reads one field; following is the layout after it.
func (p *parser) field(field, following string) {
	width := len(field)
	switch field {
	case "":
	case "2006":
		p.year = p.number(4, 4)
	case "06":
		p.year = 1969 + (p.number(2, 2)+31)%100
	case "January", "Jan":
		p.month = p.name(monthNames, width == 3) + 1
	case "01", "1":
		p.month = p.within(p.number(width, 2), 1, 12, "month")
	case "Monday", "Mon":
		p.name(weekdayNames, width == 3)
	case "02", "2":
		p.day = p.number(width, 2)
	case "_2":
		p.skip(' ')
		p.day = p.number(1, 2)
	case "002":
		p.yearDay = p.number(3, 3)
	case "__2":
		p.skip(' ')
		p.skip(' ')
		p.yearDay = p.number(1, 3)
	case "15":
		p.hour = p.within(p.number(1, 2), 0, 23, "hour")
	case "03", "3":
		p.hour = p.within(p.number(width, 2), 0, 12, "hour")
	case "04", "4":
		p.minute = p.within(p.number(width, 2), 0, 59, "minute")
	case "05", "5":
		p.second = p.within(p.number(width, 2), 0, 59, "second")
		// A fraction may follow the seconds even where the layout shows none.
		if _, next, _ := nextField(following); !isFraction(next) && p.outOfRange == "" {
			p.optionalFraction()
		}
	case "PM", "pm":
		text := p.take(2)
		if p.require(text == field || text == string(field[0]-'P'+'A')+field[1:]); !p.failed {
			p.meridiem = text[0] | 0x20
		}
	case "MST":
		p.abbreviation()
	default:
		switch {
		case !isFraction(field):
			p.numericOffset(field)
		case field[1] == '9':
			p.optionalFraction()
		default:
			p.require(p.skip('.') || p.skip(','))
			digits := cursor{rest: p.take(width - 1)}
			p.nano = nanosOf(digits.digitRun())
			p.require(digits.rest == "")
		}
	}
}

func (p *parser) optionalFraction() {
	if p.digitAt(1) && (p.skip('.') || p.skip(',')) {
		p.nano = nanosOf(p.digitRun())
	}
}

// nanosOf reads the first nine places of a fraction of a second.
func nanosOf(digits string) int {
	nanos, _ := decimalValue((digits + "000000000")[:9])
	return int(nanos)
}

func (p *parser) numericOffset(field string) {
	if field[0] == 'Z' && p.skip('Z') {
		p.utc = true
		return
	}
	in := cursor{rest: p.take(len(field))}
	sign := in.take(1)
	groups, colons := offsetShape(field)
	var parts [3]int
	for i := range groups {
		in.require(i == 0 || !colons || in.skip(':'))
		parts[i] = in.number(2, 2)
	}
	p.require(!in.failed)
	p.within(parts[0], 0, 24, "time zone offset hour")
	p.within(parts[1], 0, 60, "time zone offset minute")
	p.within(parts[2], 0, 60, "time zone offset second")
	p.require(sign == "+" || sign == "-")
	p.hasOffset, p.offset = true, parts[0]*3600+parts[1]*60+parts[2]
	if sign == "-" {
		p.offset = -p.offset
	}
}

// abbreviation reads what looks like the name of a zone: "EST", "CEST", "GMT+3" or "-03".
func (p *parser) abbreviation() {
	s := p.rest
	capitals := 0
	for capitals < len(s) && 'A' <= s[capitals] && s[capitals] <= 'Z' {
		capitals++
	}
	length := 0
	switch {
	case len(s) < 3:
	case s[:3] == "UTC":
		p.take(3)
		p.utc = true
		return
	case s[:3] == "GMT":
		_, n := signedHours(s[3:])
		length = 3 + n
	case plain.HasPrefix(s, "ChST") || plain.HasPrefix(s, "MeST"):
		length = 4
	case capitals == 0:
		_, length = signedHours(s)
	case capitals == 3, (capitals == 4 || capitals == 5) && s[capitals-1] == 'T', s[:capitals] == "WITA":
		length = capitals
	}
	p.require(length > 0)
	p.zoneName = p.take(length)
}

// signedHours reads a sign and a number below 24 from the start of s; length is 0 if there is none.
func signedHours(s string) (hours, length int) {
	in := cursor{rest: s}
	sign := in.take(1)
	digits := in.digitRun()
	n, fits := decimalValue(digits)
	if sign != "+" && sign != "-" || digits == "" || !fits || n > 23 {
		return 0, 0
	}
	if hours = int(n); sign == "-" {
		hours = -hours
	}
	return hours, 1 + len(digits)
}

// settleDate fills in the month and day, and says what is wrong with them, if anything.
func (p *parser) settleDate() (problem string) {
	if p.yearDay >= 0 {
		year, month, day := civilDate(epochDay(p.year, January, p.yearDay))
		switch {
		case year != p.year:
			return "day-of-year out of range"
		case p.month >= 0 && p.month != int(month):
			return "day-of-year does not match month"
		case p.day >= 0 && p.day != day:
			return "day-of-year does not match day"
		}
		p.month, p.day = int(month), day
	}
	p.month = max(p.month, 1)
	if p.day < 0 {
		p.day = 1
	}
	if p.day == 0 || p.day > daysIn(p.year, Month(p.month)) {
		return "day out of range"
	}
	return ""
}

// instant places the fields in the zone that the text named: known, if it fits, or else a fixed one.
func (p *parser) instant(fallback, known *Location) (t Time, ok bool) {
	switch {
	case p.meridiem == 'p' && p.hour < 12:
		p.hour += 12
	case p.meridiem == 'a' && p.hour == 12:
		p.hour = 0
	}
	if p.utc || p.hasOffset || p.zoneName != "" {
		fallback = UTC
	}
	t = Date(p.year, Month(p.month), p.day, p.hour, p.minute, p.second, p.nano, fallback)
	switch {
	case p.utc:
	case p.hasOffset:
		t = t.Add(-Duration(p.offset) * Second).plainIn(known)
		if t.offset() != p.offset || p.zoneName != "" && known.periodAt(t.Unix()).abbreviation != p.zoneName {
			t.loc = FixedZone(p.zoneName, p.offset)
		}
	case p.zoneName != "":
		if offset, found := known.offsetCalled(p.zoneName, t.Unix()); found {
			return t.Add(-Duration(offset) * Second).plainIn(known), true
		} else if known.mayHaveForgotten(p.zoneName, t.Unix()) {
			return t, false
		}
		hours := 0
		if plain.HasPrefix(p.zoneName, "GMT") {
			hours, _ = signedHours(p.zoneName[3:])
		}
		t.loc = FixedZone(p.zoneName, hours*3600)
	}
	return t, true
}
