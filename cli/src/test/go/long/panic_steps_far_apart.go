// Four steps of two goroutines must alternate, and bystanders make thousands between any two.
package main

import (
	"sync"
	"sync/atomic"
)

func main() {
	var stage, noise atomic.Int32
	busy := func(steps int) {
		for range steps {
			noise.Add(1)
		}
	}
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() { busy(200) })
	}
	for first := range int32(2) {
		wg.Go(func() {
			busy(1500 * int(first))
			stage.CompareAndSwap(first, first+1)
			busy(700)
			stage.CompareAndSwap(first+2, first+3)
		})
	}
	wg.Wait()
	if stage.Load() == 4 {
		panic("all four")
	}
}
