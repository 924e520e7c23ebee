// Package debug lets a program look at itself and set its limits.
package debug

import (
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"
)

//gmpgo:natives runtime.DebugNatives

// Stack returns the traceback of the calling goroutine.
func Stack() []byte {
	for size := 4096; ; size *= 4 {
		buf := make([]byte, size)
		if n := runtime.Stack(buf, false); n < size {
			return buf[:n]
		}
	}
}

// PrintStack writes Stack to standard error.
func PrintStack() { os.Stderr.Write(Stack()) }

// SetMaxThreads sets the number of Ms above which the program dies, and returns the old limit.
func SetMaxThreads(threads int) int

// SetMaxStack sets the size of stack above which a goroutine overflows, and returns the old limit.
func SetMaxStack(bytes int) int

// The JVM's flags govern its collector, so these settings are only remembered.
var gcPercent, memoryLimit atomic.Int64

func init() {
	gcPercent.Store(100)
	memoryLimit.Store(1<<63 - 1)
}

// SetGCPercent returns the previous setting. It has no effect on the JVM's collector.
func SetGCPercent(percent int) int { return int(gcPercent.Swap(int64(max(percent, -1)))) }

// SetMemoryLimit returns the previous setting, which a negative limit leaves as it is. It has no
// effect on the JVM's collector.
func SetMemoryLimit(limit int64) int64 {
	if limit < 0 {
		return memoryLimit.Load()
	}
	return memoryLimit.Swap(limit)
}

// FreeOSMemory collects garbage at once.
func FreeOSMemory() {
	runtime.GC()
	runtime.ReadMemStats(new(runtime.MemStats)) // a collection waits until something looks
}

// GCStats describes the collections so far, the latest first.
type GCStats struct {
	LastGC         time.Time
	NumGC          int64
	PauseTotal     time.Duration
	Pause          []time.Duration
	PauseEnd       []time.Time
	PauseQuantiles []time.Duration
}

// ReadGCStats fills stats, with as many quantiles as it has room for, from the least pause to the longest.
func ReadGCStats(stats *GCStats) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	stats.LastGC = time.Unix(0, int64(memory.LastGC))
	stats.NumGC, stats.PauseTotal = int64(memory.NumGC), time.Duration(memory.PauseTotalNs)
	stats.Pause, stats.PauseEnd = stats.Pause[:0], stats.PauseEnd[:0]
	for age := range min(memory.NumGC, uint32(len(memory.PauseNs))) {
		cycle := uint8(memory.NumGC - 1 - age)
		stats.Pause = append(stats.Pause, time.Duration(memory.PauseNs[cycle]))
		stats.PauseEnd = append(stats.PauseEnd, time.Unix(0, int64(memory.PauseEnd[cycle])))
	}
	fillQuantiles(stats.PauseQuantiles, stats.Pause)
}

func fillQuantiles(quantiles, pauses []time.Duration) {
	clear(quantiles)
	if len(quantiles) == 0 || len(pauses) == 0 {
		return
	}
	sorted, last := slices.Clone(pauses), len(quantiles)-1
	slices.Sort(sorted)
	for i := range last {
		quantiles[i] = sorted[len(sorted)*i/last]
	}
	quantiles[last] = sorted[len(sorted)-1]
}
