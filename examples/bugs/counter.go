// Two goroutines add to one counter with no lock. It nearly always prints 6, but an addition can be
// lost.
//
//	gmpgo explore examples/bugs/counter.go
package main

import (
	"fmt"
	"sync"
)

func main() {
	hits := 0
	var wg sync.WaitGroup
	for range 2 {
		wg.Go(func() {
			for range 3 {
				hits++
			}
		})
	}
	wg.Wait()
	fmt.Println(hits)
}
