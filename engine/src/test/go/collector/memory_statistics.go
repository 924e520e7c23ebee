// MemStats and GCStats follow what the program does, and keep the relations that Go documents.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

type node struct {
	next  *node
	value [4]int
}

var (
	kept    *node
	dropped []byte
)

func read() (m runtime.MemStats) {
	runtime.ReadMemStats(&m)
	return m
}

func main() {
	const nodes, megabyte = 20000, 1 << 20
	start := read()
	done := make(chan bool)
	go func() {
		for range nodes {
			kept = &node{next: kept}
		}
		done <- true
	}()
	<-done
	built := read()
	fmt.Println("objects", built.Mallocs-start.Mallocs >= nodes, built.HeapObjects >= nodes, built.HeapObjects == built.Mallocs-built.Frees)

	// Garbage counts though it has been collected before the next reading.
	for range 50 {
		dropped = make([]byte, megabyte)
	}
	before := time.Now()
	runtime.GC()
	swept := read()
	fmt.Println("bytes", swept.TotalAlloc-built.TotalAlloc >= 50*megabyte, swept.Frees > built.Frees, swept.HeapAlloc <= swept.HeapSys)
	latest := (swept.NumGC + 255) % 256
	fmt.Println("asked", swept.NumForcedGC, swept.NumGC > built.NumGC, swept.LastGC >= uint64(before.UnixNano()), swept.PauseEnd[latest] == swept.LastGC)

	stats := debug.GCStats{PauseQuantiles: make([]time.Duration, 3)}
	debug.ReadGCStats(&stats)
	fmt.Println("history", len(stats.Pause) == min(int(stats.NumGC), 256), stats.PauseEnd[0].Equal(stats.LastGC))
	fmt.Println("pauses", stats.PauseTotal > 0, stats.PauseQuantiles[2] >= stats.Pause[0], swept.GCCPUFraction > 0)

	for read().NumGC == swept.NumGC {
		dropped = make([]byte, 8*megabyte)
	}
	fmt.Println("unasked", read().NumForcedGC, read().LastGC >= swept.LastGC)
}
