// Loops that have run long enough to be fully optimised are still preempted, and still see a write.
package main

import (
	"fmt"
	"runtime"
	"time"
)

var released bool

func walk(cells []int) {
	for i := 0; ; i = (i + 1) & 7 {
		cells[i]++
	}
}

func wait(done chan<- string) {
	for !released {
	}
	done <- "saw the write"
}

func main() {
	runtime.GOMAXPROCS(2)
	done := make(chan string)
	go wait(done)
	time.Sleep(300 * time.Millisecond)
	released = true
	fmt.Println(<-done)

	runtime.GOMAXPROCS(1)
	go walk(make([]int, 8))
	for range 40 {
		time.Sleep(time.Millisecond)
	}
	fmt.Println("had its turns")
}
