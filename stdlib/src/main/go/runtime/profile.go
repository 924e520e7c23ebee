package runtime

// Of Go's profiles and traces, gmpgo has only the stacks of goroutines. Turning another on does no
// harm, and asking for what it would have recorded is refused.

// A StackRecord is a stack, as program counters.
type StackRecord struct {
	Stack0 [32]uintptr
}

// Stack returns the part of Stack0 that is in use.
func (r *StackRecord) Stack() []uintptr { return inUse(&r.Stack0) }

func inUse(stack *[32]uintptr) []uintptr {
	n := 0
	for n < len(stack) && stack[n] != 0 {
		n++
	}
	return stack[:n]
}

// ThreadCreateProfile returns the number of Ms, and whether p has room for them. No Go code starts
// an M, so their records are empty.
func ThreadCreateProfile(p []StackRecord) (n int, ok bool) {
	n = threads()
	if n > len(p) {
		return n, false
	}
	clear(p[:n])
	return n, true
}

// GoroutineProfile returns the number of goroutines, and writes their stacks if p has room for all.
func GoroutineProfile(p []StackRecord) (n int, ok bool) {
	const depth = len(StackRecord{}.Stack0)
	if n = NumGoroutine(); n > len(p) {
		return n, false
	}
	sampleWorld(depth)
	counters := takeSamples()
	if n = len(counters) / depth; n > len(p) {
		return n, false
	}
	for i := range n {
		copy(p[i].Stack0[:], counters[i*depth:])
	}
	return n, true
}

// MemProfileRate has no effect, but that zero makes an empty memory profile the true one.
var MemProfileRate = 512 * 1024

// The rates that a program has asked for. Like MemProfileRate, they are set early and then only read.
var blockProfileRate, mutexProfileFraction int

func SetBlockProfileRate(rate int) { blockProfileRate = max(rate, 0) }

// SetMutexProfileFraction returns the previous rate, which a negative one leaves as it is.
func SetMutexProfileFraction(rate int) int {
	old := mutexProfileFraction
	if rate >= 0 {
		mutexProfileFraction = rate
	}
	return old
}

type BlockProfileRecord struct {
	Count  int64
	Cycles int64
	StackRecord
}

type MemProfileRecord struct {
	AllocBytes, FreeBytes     int64
	AllocObjects, FreeObjects int64
	Stack0                    [32]uintptr
}

func (r *MemProfileRecord) InUseBytes() int64   { return r.AllocBytes - r.FreeBytes }
func (r *MemProfileRecord) InUseObjects() int64 { return r.AllocObjects - r.FreeObjects }
func (r *MemProfileRecord) Stack() []uintptr    { return inUse(&r.Stack0) }

// These three are empty while their rate is zero, and otherwise panic.

func BlockProfile(p []BlockProfileRecord) (n int, ok bool) {
	return unsampled("BlockProfile", blockProfileRate)
}

func MutexProfile(p []BlockProfileRecord) (n int, ok bool) {
	return unsampled("MutexProfile", mutexProfileFraction)
}

func MemProfile(p []MemProfileRecord, inuseZero bool) (n int, ok bool) {
	return unsampled("MemProfile", MemProfileRate)
}

func unsampled(function string, rate int) (n int, ok bool) {
	if rate != 0 {
		panic(errorString(function + " is not supported by gmpgo"))
	}
	return 0, true
}

// CPUProfile panics, as in Go.
func CPUProfile() []byte { panic("CPUProfile no longer available") }

// SetCPUProfileRate complains on standard error, as Go does of a rate that it cannot set.
func SetCPUProfileRate(hz int) {
	if hz > 0 {
		print("runtime: a CPU profile is not supported by gmpgo; use gmpgo run --profile\n")
	}
}

// StartTrace fails.
func StartTrace() error {
	return errorString("Go's execution trace is not supported by gmpgo; use gmpgo run --trace")
}

func StopTrace()              {}
func ReadTrace() (buf []byte) { return nil }
