// A watchdog guards work that takes Go a quarter of a second, or a loop that polls in vain.
package main

import (
	"os"
	"time"
)

func main() {
	time.AfterFunc(1100*time.Millisecond, func() { panic("no progress") })
	for os.Args[1] == "polls" {
		time.Sleep(500 * time.Microsecond)
	}
	sum := 0
	for i := range 240_000_000 {
		sum += i
	}
	println(sum)
}
