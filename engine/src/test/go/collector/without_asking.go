// A program that only allocates has its finalizers and cleanups run.
package main

// timeout: 60

import (
	"fmt"
	"runtime"
)

var sink []byte

func allocateUntil(done chan string) {
	for len(done) == 0 {
		sink = make([]byte, 1<<16)
	}
	fmt.Println(<-done)
}

func main() {
	done := make(chan string, 1)
	runtime.AddCleanup(new([64]byte), func(name string) { done <- name }, "cleanup")
	allocateUntil(done)
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) { done <- "finalizer" })
	allocateUntil(done)
}
