// finds: deadlock
// Cause: two locks in opposite orders, reached only after many turns of ordinary work.
package main

import "sync"

func primesBelow(n int) (count int) {
	composite := make([]bool, n)
	for i := 2; i < n; i++ {
		if !composite[i] {
			count++
			for j := 2 * i; j < n; j += i {
				composite[j] = true
			}
		}
	}
	return count
}

func main() {
	total := primesBelow(200_000)
	var index, cache sync.Mutex
	var wg sync.WaitGroup
	for _, order := range [][2]*sync.Mutex{{&index, &cache}, {&cache, &index}} {
		wg.Go(func() {
			order[0].Lock()
			order[1].Lock()
			total++
			order[1].Unlock()
			order[0].Unlock()
		})
	}
	wg.Wait()
}
