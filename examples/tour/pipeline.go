// A producer that is quicker than its consumer, with a buffer of three between them.
//
//	gmpgo run --seed 1 --procs 1 --trace pipeline.html examples/tour/pipeline.go
//
// Look for: the buffer filling, and the producer then waiting with a value in its hand. Each receive
// makes room for just that one.
package main

import (
	"fmt"
	"sync"
	"time"
)

func produce(jobs chan<- int) {
	for n := 1; n <= 6; n++ {
		jobs <- n * n
	}
	close(jobs)
}

func consume(jobs <-chan int) {
	for job := range jobs {
		time.Sleep(time.Millisecond)
		fmt.Println("did", job)
	}
}

func main() {
	jobs := make(chan int, 3)
	var wg sync.WaitGroup
	wg.Go(func() { produce(jobs) })
	wg.Go(func() { consume(jobs) })
	wg.Wait()
}
