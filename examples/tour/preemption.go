// A loop that never yields, on the only P.
//
//	gmpgo run --seed 1 --explain examples/tour/preemption.go
//
// Look for: main's sleep of 1 ms lasting 10 ms or more. Its timer cannot fire until sysmon has ended
// the loop's time slice.
package main

import (
	"fmt"
	"runtime"
	"time"
)

func spin() {
	for {
	}
}

func main() {
	runtime.GOMAXPROCS(1)
	go spin()
	start := time.Now()
	time.Sleep(time.Millisecond)
	fmt.Println("slept for", time.Since(start).Round(time.Millisecond))
}
