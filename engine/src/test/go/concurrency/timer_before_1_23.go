// In a module for Go before 1.23, a tick waits in its channel's buffer and outlives Stop and Reset.
// env: GODEBUG=asynctimerchan=1
package main

import (
	"fmt"
	"time"
)

func awaitTick(c <-chan time.Time) {
	for len(c) == 0 {
		time.Sleep(time.Millisecond)
	}
}

func main() {
	timer := time.NewTimer(time.Millisecond)
	awaitTick(timer.C)
	fmt.Println(cap(timer.C), timer.Stop(), timer.Reset(time.Hour), len(timer.C))
	<-timer.C
	fmt.Println(len(timer.C), timer.Stop())

	ticker := time.NewTicker(time.Millisecond)
	awaitTick(ticker.C)
	time.Sleep(5 * time.Millisecond)
	ticker.Stop()
	<-ticker.C
	fmt.Println(len(ticker.C))
}
