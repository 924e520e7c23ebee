package time

import "sync"

// A Location says what clocks show in some place. A nil or zero Location is UTC.
type Location struct {
	name   string
	offset int // seconds east of UTC, where there are no rules
	rules  rules
}

var (
	utcLocation   = Location{name: "UTC"}
	localLocation Location // filled in by loadLocal
	localOnce     sync.Once

	UTC   *Location = &utcLocation
	Local *Location = &localLocation
)

func loadLocal() { localLocation = *hostLocation() }

// ready is l with its fields filled in.
func (l *Location) ready() *Location {
	if l == nil {
		return &utcLocation
	}
	if l == &localLocation {
		localOnce.Do(loadLocal)
	}
	return l
}

func (l *Location) String() string { return l.ready().name }

// FixedZone returns a Location that is always offset seconds east of UTC.
func FixedZone(name string, offset int) *Location {
	hours := offset / 3600
	if name != "" || offset%3600 != 0 || hours < westmostHour || hours > eastmostHour {
		return &Location{name: name, offset: offset}
	}
	hourZonesOnce.Do(func() {
		for hour := westmostHour; hour <= eastmostHour; hour++ {
			hourZones = append(hourZones, &Location{offset: hour * 3600})
		}
	})
	return hourZones[hours-westmostHour]
}

// As in Go, the unnamed zones of whole hours are shared, so that == holds between two parses of
// a text that ends in "+02:00".
const westmostHour, eastmostHour = -12, 14

var (
	hourZones     []*Location
	hourZonesOnce sync.Once
)

func (l *Location) offsetAt(unix int64) int {
	if l = l.ready(); l.rules == nil {
		return l.offset
	}
	return l.rules.offsetAt(unix)
}

func (l *Location) periodAt(unix int64) period {
	if l = l.ready(); l.rules == nil {
		return period{zoneType{abbreviation: l.name, offset: l.offset}, always, never}
	}
	return l.rules.periodAt(unix)
}

func (l *Location) offsetCalled(abbreviation string, shown int64) (offset int, found bool) {
	if l = l.ready(); l.rules == nil {
		return l.offset, l.name == abbreviation
	}
	return l.rules.offsetCalled(abbreviation, shown)
}

func (t Time) offset() int { return t.loc.offsetAt(t.Unix()) }

// Zone returns the abbreviation in force at t, and the offset in seconds east of UTC.
func (t Time) Zone() (name string, offset int) {
	now := t.loc.periodAt(t.Unix())
	return now.abbreviation, now.offset
}

func (t Time) IsDST() bool { return t.loc.periodAt(t.Unix()).isDST }

// ZoneBounds returns when the offset in force at t begins and ends; zero if it never does.
func (t Time) ZoneBounds() (start, end Time) {
	now := t.loc.periodAt(t.Unix())
	if now.start != always {
		start = unixIn(now.start, 0, t.loc)
	}
	if now.end != never {
		end = unixIn(now.end, 0, t.loc)
	}
	return start, end
}
