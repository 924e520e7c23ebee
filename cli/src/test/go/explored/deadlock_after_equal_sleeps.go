// finds: deadlock
// Long timers that end within a millisecond of each other wake their goroutines together.
package main

import (
	"sync"
	"time"
)

func main() {
	var locks [2]sync.Mutex
	var wg sync.WaitGroup
	for i := range 2 {
		wg.Go(func() {
			time.Sleep(time.Minute + time.Duration(i)*time.Millisecond)
			locks[i].Lock()
			locks[1-i].Lock()
			locks[1-i].Unlock()
			locks[i].Unlock()
		})
	}
	wg.Wait()
}
