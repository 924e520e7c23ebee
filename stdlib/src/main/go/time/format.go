package time

import "internal/plain"

// Format writes t in the manner of layout.
func (t Time) Format(layout string) string {
	return string(t.AppendFormat(make([]byte, 0, len(layout)+16), layout))
}

// AppendFormat is Format onto the end of b.
func (t Time) AppendFormat(b []byte, layout string) []byte {
	offset := t.offset()
	today, second := dayAndSecond(t.Unix() + int64(offset))
	year, month, day := civilDate(today)
	hour := int(second / 3600)
	for layout != "" {
		literal, field, rest := nextField(layout)
		b, layout = append(b, literal...), rest
		switch field {
		case "":
		case "2006":
			b = plain.AppendInt(b, year, 4)
		case "06":
			b = plain.AppendInt(b, max(year, -year)%100, 2)
		case "January":
			b = append(b, month.String()...)
		case "Jan":
			b = append(b, month.String()[:3]...)
		case "01", "1":
			b = appendNumber(b, int(month), field)
		case "Monday":
			b = append(b, weekdayOf(today).String()...)
		case "Mon":
			b = append(b, weekdayOf(today).String()[:3]...)
		case "02", "2", "_2":
			b = appendNumber(b, day, field)
		case "002", "__2":
			b = appendNumber(b, t.YearDay(), field)
		case "15":
			b = appendNumber(b, hour, field)
		case "03", "3":
			b = appendNumber(b, (hour+11)%12+1, field)
		case "04", "4":
			b = appendNumber(b, int(second/60%60), field)
		case "05", "5":
			b = appendNumber(b, int(second%60), field)
		case "PM":
			b = append(b, "AP"[hour/12], 'M')
		case "pm":
			b = append(b, "ap"[hour/12], 'm')
		case "MST":
			if name, _ := t.Zone(); name != "" {
				b = append(b, name...)
			} else {
				b = appendOffset(b, offset, "-0700")
			}
		default:
			if isFraction(field) {
				b = appendNanos(b, uint64(t.Nanosecond()), field)
			} else {
				b = appendOffset(b, offset, field)
			}
		}
	}
	return b
}

// appendNumber pads n to the width of its field: with spaces if that starts with '_', else zeros.
func appendNumber(b []byte, n int, field string) []byte {
	start := len(b)
	b = plain.AppendInt(b, n, len(field))
	for i := start; field[0] == '_' && b[i] == '0'; i++ {
		b[i] = ' '
	}
	return b
}

func appendNanos(b []byte, nanos uint64, field string) []byte {
	places := min(len(field)-1, 9)
	for range 9 - places {
		nanos /= 10
	}
	if field[1] == '9' {
		return appendFraction(b, field[0], nanos, places)
	}
	return plain.AppendUint(append(b, field[0]), nanos, places)
}

func appendOffset(b []byte, offset int, field string) []byte {
	if offset == 0 && field[0] == 'Z' {
		return append(b, 'Z')
	}
	sign := byte('+')
	if offset <= -60 {
		sign, offset = '-', -offset
	}
	b = plain.AppendInt(append(b, sign), offset/3600, 2)
	groups, colons := offsetShape(field)
	for unit := 60; groups > 1; groups, unit = groups-1, 1 {
		if colons {
			b = append(b, ':')
		}
		b = plain.AppendInt(b, offset/unit%60, 2)
	}
	return b
}

// String writes t in full, ending with its monotonic reading, in seconds, if it has one.
func (t Time) String() string {
	b := t.AppendFormat(make([]byte, 0, 64), "2006-01-02 15:04:05.999999999 -0700 MST")
	if t.monotonic() {
		sign, nanos := " m=+", uint64(t.ext)
		if t.ext < 0 {
			sign, nanos = " m=-", -nanos
		}
		b = plain.AppendUint(append(b, sign...), nanos/nanosPerSecond, 0)
		b = plain.AppendUint(append(b, '.'), nanos%nanosPerSecond, 9)
	}
	return string(b)
}

// GoString writes t as a call of Date.
func (t Time) GoString() string {
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	call := "time.Date(" + plain.Itoa(year) + ", time." + month.String()
	for _, n := range [...]int{day, hour, minute, second, t.Nanosecond()} {
		call += ", " + plain.Itoa(n)
	}
	switch t.Location() {
	case UTC:
		return call + ", time.UTC)"
	case Local:
		return call + ", time.Local)"
	}
	return call + ", time.Location(" + quote(t.loc.name) + "))"
}

// quote puts s in double quotes, with every byte that is not printable ASCII in hexadecimal.
func quote(s string) string {
	const hex = "0123456789abcdef"
	b := []byte{'"'}
	for _, c := range []byte(s) {
		switch {
		case c < ' ' || c >= 0x80:
			b = append(b, '\\', 'x', hex[c>>4], hex[c&15])
		case c == '"' || c == '\\':
			b = append(b, '\\', c)
		default:
			b = append(b, c)
		}
	}
	return string(append(b, '"'))
}
