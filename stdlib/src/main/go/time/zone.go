package time

//gmpgo:natives os.ZoneNatives

import (
	"errors"
	"internal/plain"
	"sync"
	"syscall"
	"unsafe"
)

// A Location says what clocks show in some place. A nil or zero Location is UTC.
type Location struct {
	name   string
	offset int            // seconds east of UTC, where there are no rules
	rules  unsafe.Pointer // a zone of the tz database, if the offset can change
}

var (
	utcLocation   = Location{name: "UTC"}
	localLocation Location // filled in by loadLocal
	localOnce     sync.Once

	UTC   *Location = &utcLocation
	Local *Location = &localLocation
)

// findZone returns the rules of the named zone, or nil. The empty name is the host's zone.
func findZone(name string) unsafe.Pointer

func zoneOffset(rules unsafe.Pointer, unix int64) int
func zoneAbbreviation(rules unsafe.Pointer, unix int64) string
func zoneSavesDaylight(rules unsafe.Pointer, unix int64) bool

// zoneChanges returns the changes of offset around an instant, or minDuration and maxDuration.
func zoneChanges(rules unsafe.Pointer, unix int64) (previous, next int64)

func loadLocal() {
	name, set := syscall.Getenv("TZ")
	if plain.HasPrefix(name, ":") {
		name = name[1:]
	}
	localLocation = utcLocation
	if !set {
		localLocation = Location{name: "Local", rules: findZone("")}
	} else if plain.HasPrefix(name, "/") {
		if rules := zoneOfFile(name); rules != nil {
			if name == "/etc/localtime" {
				name = "Local"
			}
			localLocation = Location{name: name, rules: rules}
		}
	} else if loc, err := loadZone(name); err == nil {
		localLocation = *loc
	}
}

// zoneOfFile knows a file of the tz database by its path, or by the target of a link to it.
func zoneOfFile(path string) unsafe.Pointer {
	const folder = "/zoneinfo/"
	target := make([]byte, 4096)
	n, _ := syscall.Readlink(path, target)
	for _, candidate := range [...]string{path, string(target[:max(n, 0)])} {
		for i := range len(candidate) - len(folder) {
			if plain.HasPrefix(candidate[i:], folder) {
				return findZone(candidate[i+len(folder):])
			}
		}
	}
	return nil
}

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

// LoadLocation returns a Location by its name in the tz database, such as "America/New_York".
func LoadLocation(name string) (*Location, error) {
	if name == "Local" {
		return Local, nil
	}
	return loadZone(name)
}

func loadZone(name string) (*Location, error) {
	if name == "" || name == "UTC" {
		return UTC, nil
	}
	invalid := name[0] == '/' || name[0] == '\\'
	for i := range len(name) {
		invalid = invalid || plain.HasPrefix(name[i:], "..")
	}
	if invalid {
		return nil, errors.New("time: invalid location name")
	}
	rules := findZone(name)
	if rules == nil {
		return nil, errors.New("unknown time zone " + name)
	}
	return &Location{name: name, rules: rules}, nil
}

func (l *Location) offsetAt(unix int64) int {
	if l = l.ready(); l.rules == nil {
		return l.offset
	}
	return zoneOffset(l.rules, unix)
}

func (l *Location) abbreviationAt(unix int64) string {
	if l = l.ready(); l.rules != nil {
		return zoneAbbreviation(l.rules, unix)
	}
	return l.name
}

// offsetCalled finds the offset that an abbreviation stands for in l, at about the time shown.
func (l *Location) offsetCalled(abbreviation string, shown int64) (offset int, found bool) {
	const season = 91 * secondsPerDay
	for _, shift := range [...]int64{0, -secondsPerDay, secondsPerDay, season, 2 * season, 3 * season} {
		if l.abbreviationAt(shown+shift) == abbreviation {
			return l.offsetAt(shown + shift), true
		}
	}
	return 0, false
}

func (t Time) offset() int { return t.loc.offsetAt(t.Unix()) }

// Zone returns the abbreviation in force at t, and the offset in seconds east of UTC.
func (t Time) Zone() (name string, offset int) { return t.loc.abbreviationAt(t.Unix()), t.offset() }

func (t Time) IsDST() bool {
	rules := t.loc.ready().rules
	return rules != nil && zoneSavesDaylight(rules, t.Unix())
}

// ZoneBounds returns when the offset in force at t begins and ends; zero if it never does.
func (t Time) ZoneBounds() (start, end Time) {
	rules := t.loc.ready().rules
	if rules == nil {
		return start, end
	}
	previous, next := zoneChanges(rules, t.Unix())
	if previous != int64(minDuration) {
		start = unixIn(previous, 0, t.loc)
	}
	if next != int64(maxDuration) {
		end = unixIn(next, 0, t.loc)
	}
	return start, end
}
