// finds: nothing
// The second tick is due just before the watchdog, and firing it early must not bring that on.
package main

import (
	"sync/atomic"
	"time"
)

func main() {
	tick, watchdog := time.Tick(time.Second), time.After(2*time.Second)
	done := make(chan bool)
	go func() {
		var work atomic.Int32
		for range 20 {
			work.Add(1)
		}
		close(done)
	}()
	for {
		select {
		case <-tick:
		case <-done:
			return
		case <-watchdog:
			panic("stuck")
		}
	}
}
