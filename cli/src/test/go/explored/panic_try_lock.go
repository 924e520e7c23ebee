// finds: panic
// TryLock fails only while the other goroutine is between its Lock and Unlock.
package main

import (
	"sync"
)

func main() {
	var mu sync.Mutex
	go func() {
		mu.Lock()
		mu.Unlock()
	}()
	if !mu.TryLock() {
		panic("busy")
	}
	mu.Unlock()
}
