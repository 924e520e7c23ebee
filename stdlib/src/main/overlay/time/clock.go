package time

//gmpgo:natives os.ClockNatives

// walltime is the machine's time of day, in nanoseconds since 1970.
func walltime() int64

// nanotime is the machine's monotonic clock, or 0 in a bubble of package synctest.
func nanotime() int64

func runtimeIsBubbled() bool

func runtimeNano() int64 { return nanotime() }

func runtimeNow() (sec int64, nsec int32, mono int64) {
	wall := walltime()
	return wall / 1e9, int32(wall % 1e9), nanotime()
}

func now() (sec int64, nsec int32, mono int64) { return runtimeNow() }
