package time

import (
	"errors"
	"internal/plain"
)

// A zoneTable is the rules in a file of the tz database, in the format of RFC 8536.
type zoneTable struct {
	types   []zoneType
	changes []int64 // ascending Unix times
	typeOf  string  // the index in types for each change
	future  *recurrence
}

// LoadLocationFromTZData returns the Location in the contents of a file of the tz database.
func LoadLocationFromTZData(name string, data []byte) (*Location, error) {
	return locationOfFile(name, string(data))
}

func locationOfFile(name, contents string) (*Location, error) {
	in := cursor{rest: contents}
	table, version := readTable(&in, 4)
	if version != "\x00" { // the same follows with wider times
		table, _ = readTable(&in, 8)
	}
	if in.failed || !table.isSound() {
		return nil, errors.New("malformed time zone information")
	}
	if in.skip('\n') {
		if footer, _, whole := plain.Cut(in.rest, '\n'); whole {
			table.future = parseRecurrence(footer)
		}
	}
	return &Location{name: name, rules: table}, nil
}

// readTable reads a header and its block. It skips a block that a later one repeats.
func readTable(in *cursor, timeBytes int) (table *zoneTable, version string) {
	in.require(in.take(4) == "TZif")
	version = in.take(1)
	in.require(version == "\x00" || version == "2" || version == "3")
	in.take(15)
	count := func() int { return int(uint32(bigEndian(in.take(4)))) }
	flags, leaps, changes, types, letters := count()+count(), count(), count(), count(), count()
	table = &zoneTable{}
	times := in.take(changes * timeBytes)
	table.typeOf = in.take(changes)
	records, names := in.take(6*types), in.take(letters)
	in.take(leaps*(timeBytes+4) + flags)
	if in.failed || timeBytes == 4 && version != "\x00" {
		return table, version
	}
	for ; times != ""; times = times[timeBytes:] {
		table.changes = append(table.changes, bigEndian(times[:timeBytes]))
	}
	for ; records != ""; records = records[6:] {
		in.require(int(records[5]) < len(names))
		name, _, _ := plain.Cut(names[min(int(records[5]), len(names)):], 0)
		table.types = append(table.types, zoneType{name, int(bigEndian(records[:4])), records[4] != 0})
	}
	return table, version
}

func (z *zoneTable) isSound() bool {
	for i := range len(z.typeOf) {
		if int(z.typeOf[i]) >= len(z.types) {
			return false
		}
	}
	return len(z.types) > 0
}

func (z *zoneTable) offsetAt(unix int64) int { return z.periodAt(unix).offset }

func (z *zoneTable) periodAt(unix int64) period {
	past, high := 0, len(z.changes)
	for past < high {
		if middle := (past + high) / 2; z.changes[middle] <= unix {
			past = middle + 1
		} else {
			high = middle
		}
	}
	found := period{z.types[0], always, never}
	if past > 0 {
		found.zoneType, found.start = z.types[z.typeOf[past-1]], z.changes[past-1]
	} else if plain.Index(z.typeOf, 0) >= 0 {
		found.zoneType = z.firstStandardType()
	}
	if past < len(z.changes) {
		found.end = z.changes[past]
	} else if z.future != nil {
		return z.future.periodAt(unix, found.start)
	}
	return found
}

// firstStandardType holds before the first change in an old file, which has no type just for that.
func (z *zoneTable) firstStandardType() zoneType {
	for _, candidate := range z.types {
		if !candidate.isDST {
			return candidate
		}
	}
	return z.types[0]
}

// offsetCalled takes the abbreviation's first meaning, unless another was in force.
func (z *zoneTable) offsetCalled(abbreviation string, shown int64) (offset int, found bool) {
	for _, meaning := range z.types {
		if meaning.abbreviation != abbreviation {
			continue
		}
		if then := z.periodAt(shown - int64(meaning.offset)); then.abbreviation == abbreviation {
			return then.offset, true
		}
		if !found {
			offset, found = meaning.offset, true
		}
	}
	return offset, found
}
