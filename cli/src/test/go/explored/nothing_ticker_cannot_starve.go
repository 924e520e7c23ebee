// finds: nothing
// However often the ticker fires early, the worker is not held up for five seconds.
package main

import (
	"time"
)

func main() {
	steps := make(chan int, 10)
	go func() {
		for i := range 10 {
			steps <- i
		}
		close(steps)
	}()
	tick, start := time.Tick(time.Second), time.Now()
	for open := true; open; {
		select {
		case _, open = <-steps:
		case <-tick:
		}
	}
	if time.Since(start) > 5*time.Second {
		panic("starved")
	}
}
