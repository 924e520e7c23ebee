// finds: nothing
// The receiver's sender is only asleep, and the ticker is only busy.
package main

import (
	"time"
)

func main() {
	wake := make(chan int)
	go func() { <-wake }()
	go func() {
		time.Sleep(time.Hour)
		wake <- 1
	}()
	go func() {
		for range time.Tick(time.Millisecond) {
		}
	}()
}
