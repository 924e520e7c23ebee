package testing

import (
	"fmt"
	"internal/testmain"
	"maps"
	"math"
	"slices"
	"time"
)

// BenchmarkResult is what N iterations took. MemBytes and MemAllocs are from runtime.MemStats.
type BenchmarkResult struct {
	N         int
	T         time.Duration
	Bytes     int64
	MemAllocs uint64
	MemBytes  uint64
	Extra     map[string]float64
}

// perOp gives the figure reported for unit, or else total's share of one iteration.
func (r BenchmarkResult) perOp(unit string, total float64) float64 {
	if reported, ok := r.Extra[unit]; ok || r.N <= 0 {
		return reported
	}
	return total / float64(r.N)
}

func (r BenchmarkResult) NsPerOp() int64 { return int64(r.perOp("ns/op", float64(r.T))) }
func (r BenchmarkResult) AllocedBytesPerOp() int64 {
	return int64(r.perOp("B/op", float64(r.MemBytes)))
}

// AllocsPerOp gives the figure that the benchmark reported. If there is none, it skips the calling test.
func (r BenchmarkResult) AllocsPerOp() int64 {
	reported, ok := r.Extra["allocs/op"]
	if !ok {
		test, reason := testmain.Uncountable("AllocsPerOp")
		test.Skip(reason)
	}
	return int64(reported)
}

// AllocsPerRun skips the calling test.
func AllocsPerRun(runs int, f func()) (avg float64) {
	test, reason := testmain.Uncountable("AllocsPerRun")
	test.Skip(reason)
	return 0
}

func (r BenchmarkResult) MemString() string { return fmt.Sprintf("%8d B/op", r.AllocedBytesPerOp()) }

// String gives the columns that follow a benchmark's name, but for those of memory.
func (r BenchmarkResult) String() string {
	text := fmt.Sprintf("%8d", r.N)
	if nanos := r.perOp("ns/op", float64(r.T)); nanos != 0 {
		text += column(nanos, "ns/op")
	}
	if r.Bytes > 0 && r.T > 0 {
		text += fmt.Sprintf("\t%7.2f MB/s", float64(r.Bytes)*float64(r.N)/1e6/r.T.Seconds())
	}
	for _, unit := range slices.Sorted(maps.Keys(r.Extra)) {
		if unit != "ns/op" && unit != "B/op" {
			text += column(r.Extra[unit], unit)
		}
	}
	return text
}

// column shows four significant digits or more, with the points of all figures in line.
func column(figure float64, unit string) string {
	places, width := 0, 10
	for limit := 999.95; figure != 0 && math.Abs(figure) < limit && places < 7; limit /= 10 {
		places++
		width = 11 + places
	}
	return fmt.Sprintf("\t%*.*f %s", width, places, figure, unit)
}
