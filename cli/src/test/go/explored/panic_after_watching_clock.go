// finds: panic
// The bug lies past a loop that ends only when enough time has gone by.
package main

import "time"

func main() {
	for start := time.Now(); time.Since(start) < 10*time.Millisecond; {
	}
	panic("reached")
}
