// finds: nothing
// A finalizer stops the goroutines of one cache, and any later call could stop the other's.
package main

import (
	"runtime"
	"time"
)

type cache struct{ stop chan bool }

func newCache() *cache {
	stop := make(chan bool)
	go func() {
		for tick := time.Tick(time.Minute); ; {
			select {
			case <-tick:
			case <-stop:
				return
			}
		}
	}()
	return &cache{stop}
}

var kept = newCache()

func main() {
	dropped := newCache()
	stop := dropped.stop
	go func() { <-stop }()
	runtime.SetFinalizer(dropped, func(c *cache) { close(c.stop) })
}
