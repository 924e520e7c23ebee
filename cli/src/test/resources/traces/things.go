// Uses channels, locks and a WaitGroup in the ways that a trace tells apart.
package main

import (
	"context"
	"fmt"
	"sync"
	"time"
)

type job struct {
	id   int
	cost float32
	tags []string
}

func main() {
	jobs, errs := make(chan *job, 1), make(chan any, 1)
	jobs <- &job{1, 0.1, []string{"é\n"}}
	errs <- uint8(200)
	<-errs

	var table struct{ sync.RWMutex }
	var once sync.Once
	var wg sync.WaitGroup
	table.Lock()
	wg.Go(func() {
		table.Lock()
		once.Do(func() { fmt.Print() })
		table.Unlock()
	})
	time.Sleep(time.Millisecond)
	table.Unlock()
	wg.Wait()
	table.RLock()

	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	select {
	case jobs <- nil:
	case <-errs:
	case <-ctx.Done():
	}
}
