// finds: panic
// The timer can be due before anybody has waited for it.
package main

import (
	"time"
)

func main() {
	ready := make(chan int, 1)
	timer := time.NewTimer(100 * time.Millisecond)
	ready <- 1
	select {
	case <-ready:
	case <-timer.C:
		panic("timed out with the answer in hand")
	}
}
