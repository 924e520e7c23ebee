// Goroutines that write different bytes of one variable do not race, and lose nothing.
package main

import (
	"fmt"
	"sync"
	"unsafe"
)

func main() {
	word := new(uint64)
	counts := (*[4]uint16)(unsafe.Pointer(word))
	var wg sync.WaitGroup
	for i := range counts {
		wg.Go(func() {
			for range 60000 {
				counts[i]++
			}
		})
	}
	wg.Wait()
	fmt.Printf("%#x\n", *word)
}
