package time

//gmpgo:natives os.ZoneNatives

import (
	"cmp"
	"errors"
	"internal/plain"
	"syscall"
	"unsafe"
)

// readZoneFile reads a file by its path, or by its name in a folder or a zip file. It gives ENOENT
// for any file that the program may not read.
func readZoneFile(source, name string) (contents string, err syscall.Errno)

// findZone returns the named zone in the JDK's copy of the database, or nil. The empty name is the host's zone.
func findZone(name string) unsafe.Pointer

func zoneOffset(zone unsafe.Pointer, unix int64) int
func zoneAbbreviation(zone unsafe.Pointer, unix int64) string
func zoneSavesDaylight(zone unsafe.Pointer, unix int64) bool
func zoneChanges(zone unsafe.Pointer, unix int64) (previous, next int64)

const localFile = "/etc/localtime"

// hostLocation follows TZ. As in Go, a zone that cannot be had is UTC.
func hostLocation() *Location {
	name, set := syscall.Getenv("TZ")
	if plain.HasPrefix(name, ":") {
		name = name[1:]
	}
	var loc *Location
	switch {
	case !set || name == localFile:
		if loc, _ = readLocation("", localFile); loc == nil {
			loc = jdkLocation("")
		}
		loc.name = "Local"
	case plain.HasPrefix(name, "/"):
		if loc, _ = readLocation("", name); loc == nil {
			loc = jdkLocationOfPath(name)
		}
	case name != "" && name != "UTC":
		loc, _ = searchFor(name, "")
	}
	return cmp.Or(loc, &utcLocation)
}

// LoadLocation returns a Location by its name in the tz database, such as "America/New_York". It looks
// in ZONEINFO, then in the system's files, and then in the JDK's copy.
func LoadLocation(name string) (*Location, error) {
	switch name {
	case "", "UTC":
		return UTC, nil
	case "Local":
		return Local, nil
	}
	invalid := name[0] == '/' || name[0] == '\\'
	for i := range len(name) {
		invalid = invalid || plain.HasPrefix(name[i:], "..")
	}
	if invalid {
		return nil, errors.New("time: invalid location name")
	}
	preferred, _ := syscall.Getenv("ZONEINFO")
	return searchFor(name, preferred)
}

func searchFor(name, preferred string) (loc *Location, firstErr error) {
	for _, source := range [...]string{preferred, "/usr/share/zoneinfo", "/usr/share/lib/zoneinfo", "/usr/lib/locale/TZ", "/etc/zoneinfo"} {
		if source == "" {
			continue
		}
		loc, err := readLocation(source, name)
		if loc != nil {
			return loc, nil
		} else if firstErr == nil && err != syscall.ENOENT && source != preferred {
			firstErr = err
		}
	}
	if loc = jdkLocation(name); loc != nil {
		return loc, nil
	}
	return nil, cmp.Or(firstErr, errors.New("unknown time zone "+name))
}

func readLocation(source, name string) (*Location, error) {
	contents, errno := readZoneFile(source, name)
	if errno != 0 {
		return nil, errno
	}
	return locationOfFile(name, contents)
}

// jdkLocationOfPath knows a file of the database by what follows the name of its folder.
func jdkLocationOfPath(path string) *Location {
	const folder = "/zoneinfo/"
	for i := range len(path) - len(folder) {
		if plain.HasPrefix(path[i:], folder) {
			loc := jdkLocation(path[i+len(folder):])
			if loc != nil {
				loc.name = path
			}
			return loc
		}
	}
	return nil
}

func jdkLocation(name string) *Location {
	if zone := findZone(name); zone != nil {
		return &Location{name: name, rules: jdkZone{zone}}
	}
	return nil
}

// A jdkZone has every offset, but only the abbreviations of today. It writes the others as offsets.
type jdkZone struct{ zone unsafe.Pointer }

func (z jdkZone) offsetAt(unix int64) int { return zoneOffset(z.zone, unix) }

func (z jdkZone) periodAt(unix int64) period {
	start, end := zoneChanges(z.zone, unix)
	return period{zoneType{zoneAbbreviation(z.zone, unix), z.offsetAt(unix), zoneSavesDaylight(z.zone, unix)}, start, end}
}

func (z jdkZone) offsetCalled(abbreviation string, shown int64) (offset int, found bool) {
	const season = 91 * secondsPerDay
	for _, shift := range [...]int64{0, -secondsPerDay, secondsPerDay, season, 2 * season, 3 * season} {
		if zoneAbbreviation(z.zone, shown+shift) == abbreviation {
			return z.offsetAt(shown + shift), true
		}
	}
	return 0, false
}

// mayHaveForgotten reports whether letters that l does not know could still be what its time was then called.
func (l *Location) mayHaveForgotten(abbreviation string, shown int64) bool {
	z, fromJDK := l.ready().rules.(jdkZone)
	return fromJDK && abbreviation[0] >= 'A' && !plain.HasPrefix(abbreviation, "GMT") && zoneAbbreviation(z.zone, shown)[0] < 'A'
}
