// A goroutine that waits for a cleanup which runtime.GC has made due is not in a deadlock.
package main

import "runtime"

func main() {
	done := make(chan bool)
	for range 20 {
		runtime.AddCleanup(new([32]byte), func(done chan bool) { done <- true }, done)
		runtime.GC()
		<-done
	}
}
