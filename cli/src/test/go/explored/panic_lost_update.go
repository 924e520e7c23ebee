// finds: race and panic
// Only a switch between the racing read and write loses an update.
package main

import (
	"sync"
)

var total int

func main() {
	var wg sync.WaitGroup
	wg.Go(func() { total++ })
	wg.Go(func() { total++ })
	wg.Wait()
	if total != 2 {
		panic("lost an update")
	}
}
