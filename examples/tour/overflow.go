// More goroutines than a P's ring holds.
//
//	gmpgo run --seed 1 --procs 1 --explain examples/tour/overflow.go
//
// Look for: the order. The 258th goroutine finds the ring full, so the first 128 go to the global
// queue. One of them comes back on every 61st tick, and the rest in a batch when the ring is empty.
package main

import (
	"fmt"
	"sync"
)

func main() {
	var wg sync.WaitGroup
	order := make(chan int, 300)
	for i := range cap(order) {
		wg.Go(func() { order <- i })
	}
	wg.Wait()
	close(order)
	for i := range order {
		fmt.Print(i, " ")
	}
	fmt.Println()
}
