// A go statement only queues a goroutine, and the program ends when main returns.
//
//	gmpgo run --procs 1 examples/add_no_wait.go
//
// Look for: nothing. On one P, add is still waiting in runnext when main returns. With more Ps an
// idle one may steal it in time, so the sum shows in some runs.
package main

import "fmt"

func add(x, y int) {
	fmt.Printf("%d + %d = %d\n", x, y, x+y)
}

func main() {
	go add(1, 2)
}
