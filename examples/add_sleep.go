// A sleeping main gives up its P, which then runs the new goroutine.
//
//	gmpgo run --procs 1 examples/add_sleep.go
//
// Look for: the sum that add_no_wait.go never prints, and a second later the end of the program.
package main

import (
	"fmt"
	"time"
)

func add(x, y int) {
	fmt.Printf("%d + %d = %d\n", x, y, x+y)
}

func main() {
	go add(1, 2)
	time.Sleep(time.Second)
}
