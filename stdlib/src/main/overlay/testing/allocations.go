package testing

import (
	"fmt"
	"internal/race"
	"internal/testmain"
	"time"
)

// resetRaces is the one small step that a test's goroutine takes before the test's body, and so is
// where it is noted whose that goroutine is. Races until then are the parent's.
func (c *common) resetRaces() {
	earlier := int64(race.Errors())
	if c.parent != nil {
		testmain.SetCurrent(c)
		earlier = c.parent.checkRaces()
	}
	c.lastRaceErrors.Store(earlier)
}

// AllocsPerRun skips the calling test.
func AllocsPerRun(runs int, f func()) (avg float64) {
	test, reason := testmain.Uncountable("AllocsPerRun")
	test.Helper()
	test.Skip(reason)
	return 0
}

// AllocsPerOp gives the figure that the benchmark reported. If there is none, it skips the calling test.
func (r BenchmarkResult) AllocsPerOp() int64 {
	reported, ok := r.Extra["allocs/op"]
	if !ok {
		test, reason := testmain.Uncountable("AllocsPerOp")
		test.Helper()
		test.Skip(reason)
	}
	return int64(reported)
}

// MemString has bytes of the JVM's heap, and no count of allocations.
func (r BenchmarkResult) MemString() string { return fmt.Sprintf("%8d B/op", r.AllocedBytesPerOp()) }

// add counts one iteration of a sub-benchmark into b's result, without asking for its allocations.
func (b *B) add(sub BenchmarkResult) {
	b.missingBytes = b.missingBytes || sub.Bytes == 0
	b.result.N, b.result.Bytes = 1, b.result.Bytes+sub.Bytes
	if b.missingBytes {
		b.result.Bytes = 0
	}
	b.result.T += time.Duration(sub.NsPerOp())
	b.result.MemBytes += uint64(sub.AllocedBytesPerOp())
}
