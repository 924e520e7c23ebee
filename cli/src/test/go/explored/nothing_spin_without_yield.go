// finds: nothing
// Each spin loop is made to let the other side go on.
package main

import (
	"sync/atomic"
	"time"
)

func main() {
	var turn atomic.Int32
	go func() {
		time.Sleep(time.Millisecond)
		turn.Store(1)
	}()
	for turn.Load() != 1 {
	}
}
