// finds: leak
// Nobody else has the channel, though main never ends.
package main

import (
	"time"
)

func ask() {
	reply := make(chan int)
	go func() { reply <- 1 }()
}

func main() {
	ask()
	for range time.Tick(time.Millisecond) {
	}
}
