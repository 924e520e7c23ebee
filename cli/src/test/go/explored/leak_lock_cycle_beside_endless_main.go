// finds: leak
// Main can reach both locks, but they are held in a cycle.
package main

import (
	"sync"
	"time"
)

var a, b sync.Mutex

func both(first, second *sync.Mutex) {
	first.Lock()
	second.Lock()
	second.Unlock()
	first.Unlock()
}

func main() {
	go both(&a, &b)
	go both(&b, &a)
	for {
		time.Sleep(time.Millisecond)
	}
}
