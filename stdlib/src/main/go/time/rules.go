package time

// A zoneType is one way in which a place has set its clocks.
type zoneType struct {
	abbreviation string
	offset       int // seconds east of UTC
	isDST        bool
}

// A period is a zoneType with the Unix times at which it begins and ends, or else always and never.
type period struct {
	zoneType
	start, end int64
}

const always, never int64 = -1 << 63, 1<<63 - 1

// rules are the history and future of a place's clocks.
type rules interface {
	offsetAt(unix int64) int
	periodAt(unix int64) period

	// offsetCalled finds the offset that an abbreviation stands for, at about the time that clocks show.
	offsetCalled(abbreviation string, shown int64) (offset int, found bool)
}
