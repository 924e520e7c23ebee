package runtime

//gmpgo:natives runtime.SchedulerNatives

// Gosched lets other goroutines run, by moving this one to the back of the global queue.
func Gosched()

// NumGoroutine returns the number of goroutines that exist.
func NumGoroutine() int

// NumCPU returns the number of CPUs that the process could use when it started.
func NumCPU() int

// LockOSThread ties the goroutine to its thread, which then runs no other. Calls nest.
func LockOSThread()

// UnlockOSThread undoes one LockOSThread.
func UnlockOSThread()

func procs() int
func threads() int

// setProcs stops the world to change the number of Ps. Zero makes it follow the number of CPUs.
func setProcs(n int)

// GOMAXPROCS returns the number of Ps and then, if n is positive, sets it.
func GOMAXPROCS(n int) int {
	old := procs()
	if n > 0 {
		setProcs(n)
	}
	return old
}

// SetDefaultGOMAXPROCS makes the number of Ps follow the number of CPUs again.
func SetDefaultGOMAXPROCS() { setProcs(0) }
