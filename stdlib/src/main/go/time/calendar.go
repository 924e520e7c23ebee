package time

import "internal/plain"

type Month int

const (
	January Month = iota + 1
	February
	March
	April
	May
	June
	July
	August
	September
	October
	November
	December
)

type Weekday int

const (
	Sunday Weekday = iota
	Monday
	Tuesday
	Wednesday
	Thursday
	Friday
	Saturday
)

// Names are padded to nameWidth, so that the tables are constants.
const (
	nameWidth    = 10
	monthNames   = "January   February  March     April     May       June      July      August    September October   November  December  "
	weekdayNames = "Sunday    Monday    Tuesday   Wednesday Thursday  Friday    Saturday  "
)

func nameAt(table string, i int) string {
	return plain.TrimRight(table[i*nameWidth:(i+1)*nameWidth], ' ')
}

func (m Month) String() string {
	if m < January || m > December {
		return "%!Month(" + string(plain.AppendUint(nil, uint64(m), 0)) + ")"
	}
	return nameAt(monthNames, int(m-January))
}

func (d Weekday) String() string {
	if d < Sunday || d > Saturday {
		return "%!Weekday(" + string(plain.AppendUint(nil, uint64(d), 0)) + ")"
	}
	return nameAt(weekdayNames, int(d))
}

// The arithmetic counts years from 1 March, which puts the leap day last, in eras of 400 years.
const (
	daysPerEra      = 146_097
	daysBeforeEpoch = 719_468 // from 1 March of year 0 to 1970

	// Go's calendar begins in March of the year -292277022400. An earlier instant wraps round to its far end.
	firstEra = -292_277_022_400 / 400
)

// epochDay counts days from 1970 to a date, whose month and day may be out of range.
func epochDay(year int, month Month, day int) int64 {
	carry, sinceMarch := floorDiv(int64(month-March), 12)
	era, years := floorDiv(int64(year)+carry, 400)
	days := years*365 + years/4 - years/100 + (153*sinceMarch+2)/5
	return era*daysPerEra + days + int64(day-1) - daysBeforeEpoch
}

// civilDate is the inverse of epochDay.
func civilDate(epochDay int64) (year int, month Month, day int) {
	era, days := floorDiv(epochDay+daysBeforeEpoch, daysPerEra)
	years := (days - days/1460 + days/36_524 - days/(daysPerEra-1)) / 365
	days -= years*365 + years/4 - years/100
	sinceMarch := (5*days + 2) / 153
	year, month, day = int(era*400+years), March+Month(sinceMarch), int(days-(153*sinceMarch+2)/5)+1
	if month > December {
		return year + 1, month - 12, day
	}
	return year, month, day
}

func weekdayOf(epochDay int64) Weekday {
	_, day := floorDiv(epochDay+int64(Thursday), 7)
	return Weekday(day)
}

func daysIn(year int, month Month) int {
	return int(epochDay(year, month+1, 1) - epochDay(year, month, 1))
}

// Date returns the instant at which clocks in loc show the given fields, which may be out of range.
func Date(year int, month Month, day, hour, min, sec, nsec int, loc *Location) Time {
	if loc == nil {
		panic("time: missing Location in call to Date")
	}
	carry, nanos := floorDiv(int64(nsec), nanosPerSecond)
	days := epochDay(year, month, day)
	if years, _ := floorDiv(int64(month-March), 12); int64(year)+years < firstEra*400 {
		// Go counts years from its first without a sign, so an earlier one is 2⁶⁴ years later.
		days = epochDay(year+1<<64%400, month, day) + 1<<64/400*daysPerEra%(1<<63)
	}
	shown := days*secondsPerDay + int64(hour)*3600 + int64(min)*60 + int64(sec) + carry
	// The offset depends on the instant that is sought: guess once, then correct.
	guess := shown - int64(loc.offsetAt(shown))
	return unixIn(shown-int64(loc.offsetAt(guess)), nanos, loc)
}

// shown returns the day since 1970, and the second of that day, on a clock in t's Location.
func (t Time) shown() (day, second int64) {
	unix := t.Unix()
	return dayAndSecond(unix + int64(t.loc.offsetAt(unix)))
}

// dayAndSecond splits a Unix time.
func dayAndSecond(unix int64) (day, second int64) {
	const firstDay = firstEra*daysPerEra - daysBeforeEpoch
	if unix >= firstDay*secondsPerDay {
		return floorDiv(unix, secondsPerDay)
	}
	return int64(uint64(unix) / secondsPerDay), int64(uint64(unix) % secondsPerDay)
}

func (t Time) Date() (year int, month Month, day int) {
	today, _ := t.shown()
	return civilDate(today)
}

func (t Time) Clock() (hour, min, sec int) {
	_, second := t.shown()
	return int(second / 3600), int(second / 60 % 60), int(second % 60)
}

func (t Time) Year() int {
	year, _, _ := t.Date()
	return year
}

func (t Time) Month() Month {
	_, month, _ := t.Date()
	return month
}

func (t Time) Day() int {
	_, _, day := t.Date()
	return day
}

func (t Time) Hour() int {
	hour, _, _ := t.Clock()
	return hour
}

func (t Time) Minute() int {
	_, minute, _ := t.Clock()
	return minute
}

func (t Time) Second() int {
	_, _, second := t.Clock()
	return second
}

func (t Time) Weekday() Weekday {
	today, _ := t.shown()
	return weekdayOf(today)
}

func (t Time) YearDay() int {
	today, _ := t.shown()
	return int(today-epochDay(t.Year(), January, 1)) + 1
}

// ISOWeek numbers weeks as ISO 8601 does: each belongs to the year that holds its Thursday.
func (t Time) ISOWeek() (year, week int) {
	today, _ := t.shown()
	thursday := today - int64(weekdayOf(today)+6)%7 + 3
	year, _, _ = civilDate(thursday)
	return year, int(thursday-epochDay(year, January, 1))/7 + 1
}

// AddDate adds to the fields of t's date, and normalises the result as Date does.
func (t Time) AddDate(years int, months int, days int) Time {
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	return Date(year+years, month+Month(months), day+days, hour, minute, second, t.Nanosecond(), t.Location())
}
