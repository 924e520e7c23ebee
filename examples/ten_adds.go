// Ten goroutines, each printing one sum.
//
//	gmpgo run examples/ten_adds.go
//	gmpgo run --procs 1 examples/ten_adds.go
//
// Look for: the order. With several Ps it changes from run to run. On one P it is 9, 0, 1 ... 8:
// each new goroutine takes the P's runnext slot and pushes the one before it into the run queue.
package main

import (
	"fmt"
	"time"
)

func add(x, y int) {
	fmt.Printf("%d + %d = %d\n", x, y, x+y)
}

func main() {
	for y := range 10 {
		go add(1, y)
	}
	time.Sleep(time.Second)
}
