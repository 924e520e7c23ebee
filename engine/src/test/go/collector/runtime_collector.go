// runtime.GC starts the cleanups of unreachable objects, and two calls empty a Pool.
package main

import (
	"fmt"
	"runtime"
	"sync"
	"time"
)

type resource struct{ name [64]string }

func abandon(name string, cleaned chan string) runtime.Cleanup {
	return runtime.AddCleanup(new(resource), func(name string) { cleaned <- name }, name)
}

func main() {
	var pool sync.Pool
	pool.Put(1)
	runtime.GC()
	runtime.GC()
	fmt.Println(pool.Get())

	cleaned := make(chan string)
	kept := new(resource)
	runtime.AddCleanup(kept, func(name string) { cleaned <- name }, "kept")
	abandon("stopped", cleaned).Stop()
	go abandon("abandoned", cleaned)
	for waiting := true; waiting; {
		runtime.GC()
		select {
		case name := <-cleaned:
			fmt.Println(name)
			waiting = false
		case <-time.After(10 * time.Millisecond):
		}
	}
	runtime.KeepAlive(kept)

	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Println(stats.NumGC >= 3, stats.HeapAlloc > 0, stats.TotalAlloc >= stats.Alloc)
}
