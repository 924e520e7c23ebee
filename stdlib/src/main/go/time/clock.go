package time

//gmpgo:natives os.ClockNatives

// walltime is the machine's time of day, in nanoseconds since 1970.
func walltime() int64

// nanotime is the machine's monotonic clock, or 0 in a bubble of package synctest.
func nanotime() int64

// Now returns the local time, with a monotonic reading unless the caller is in a bubble.
func Now() Time {
	wall, mono := walltime(), nanotime()
	if mono == 0 {
		return Unix(0, wall)
	}
	return readingAt(wall, mono)
}

// readingAt is the Time that Now gives when the two clocks read so.
func readingAt(unixNanos, monoNanos int64) Time {
	return Time{wall: monotonicBit | uint64(unixNanos), ext: monoNanos, loc: Local}
}

// Since is the time that has passed since t.
func Since(t Time) Duration {
	if t.monotonic() {
		if mono := nanotime(); mono != 0 {
			return saturatingSub(mono, t.ext)
		}
	}
	return Now().Sub(t)
}

// Until is the time that is left before t.
func Until(t Time) Duration {
	if t.monotonic() {
		if mono := nanotime(); mono != 0 {
			return saturatingSub(t.ext, mono)
		}
	}
	return t.Sub(Now())
}
