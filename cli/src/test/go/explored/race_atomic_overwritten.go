// finds: race
// The load sees the second store, which knows nothing of the first.
package main

import (
	"sync/atomic"
	"time"
)

func main() {
	var phase atomic.Int32
	data := 0
	go func() {
		data = 1
		phase.Store(1)
	}()
	time.Sleep(time.Minute)
	phase.Store(2)
	if phase.Load() == 2 {
		println(data)
	}
}
