package time

import "internal/plain"

// A layout shows how the reference time, Mon Jan 2 15:04:05 MST 2006, would be written.
const (
	Layout      = "01/02 03:04:05PM '06 -0700"
	ANSIC       = "Mon Jan _2 15:04:05 2006"
	UnixDate    = "Mon Jan _2 15:04:05 MST 2006"
	RubyDate    = "Mon Jan 02 15:04:05 -0700 2006"
	RFC822      = "02 Jan 06 15:04 MST"
	RFC822Z     = "02 Jan 06 15:04 -0700"
	RFC850      = "Monday, 02-Jan-06 15:04:05 MST"
	RFC1123     = "Mon, 02 Jan 2006 15:04:05 MST"
	RFC1123Z    = "Mon, 02 Jan 2006 15:04:05 -0700"
	RFC3339     = "2006-01-02T15:04:05Z07:00"
	RFC3339Nano = "2006-01-02T15:04:05.999999999Z07:00"
	Kitchen     = "3:04PM"
	Stamp       = "Jan _2 15:04:05"
	StampMilli  = "Jan _2 15:04:05.000"
	StampMicro  = "Jan _2 15:04:05.000000"
	StampNano   = "Jan _2 15:04:05.000000000"
	DateTime    = "2006-01-02 15:04:05"
	DateOnly    = "2006-01-02"
	TimeOnly    = "15:04:05"
)

// nextField splits a layout around its first field, which is empty if there is none. A field is
// known by its own text, such as "2006".
func nextField(layout string) (literal, field, rest string) {
	for i := range len(layout) {
		if field = fieldAt(layout[i:]); field != "" {
			return layout[:i], field, layout[i+len(field):]
		}
	}
	return layout, "", ""
}

// fieldAt returns the field that s starts with, if any.
func fieldAt(s string) string {
	var spellings string // longest first
	switch s[0] {
	case 'J':
		spellings = "January Jan"
	case 'M':
		spellings = "Monday Mon MST"
	case 'P':
		spellings = "PM"
	case 'p':
		spellings = "pm"
	case '0':
		spellings = "01 02 03 04 05 06 002"
	case '1':
		spellings = "15 1"
	case '2':
		spellings = "2006 2"
	case '3', '4', '5':
		return s[:1]
	case '_':
		if !plain.HasPrefix(s, "_2006") {
			spellings = "_2 __2"
		}
	case '-':
		spellings = "-070000 -07:00:00 -0700 -07:00 -07"
	case 'Z':
		spellings = "Z070000 Z07:00:00 Z0700 Z07:00 Z07"
	case '.', ',':
		return fractionAt(s)
	}
	for spellings != "" {
		var field string
		field, spellings, _ = plain.Cut(spellings, ' ')
		if !plain.HasPrefix(s, field) {
			continue
		}
		if (field == "Jan" || field == "Mon") && len(s) > 3 && 'a' <= s[3] && s[3] <= 'z' {
			return "" // an ordinary word, such as "Month"
		}
		return field
	}
	return ""
}

// fractionAt returns the point that s starts with and its digits, if they are all 0 or all 9.
func fractionAt(s string) string {
	in := cursor{rest: s[1:]}
	digits := in.digitRun()
	if digits != "" && (plain.TrimRight(digits, '0') == "" || plain.TrimRight(digits, '9') == "") {
		return s[:1+len(digits)]
	}
	return ""
}

func isFraction(field string) bool { return field != "" && (field[0] == '.' || field[0] == ',') }

// offsetShape says how many two-digit groups an offset field has, and whether colons part them.
func offsetShape(field string) (groups int, colons bool) {
	if plain.Index(field, ':') >= 0 {
		return len(field) / 3, true
	}
	return len(field) / 2, false
}
