// A goroutine is preempted though none of its loops makes many rounds, and the calls between them are few.
package main

import (
	"fmt"
	"runtime"
	"time"
)

var total int

func innermost(n int) {
	for i := 0; i < n; i++ {
		total ^= i
	}
}

func inner(n int) {
	for i := 0; i < n; i++ {
		innermost(n)
	}
}

func outer(n int) {
	for left := n; left > 0; left-- {
		inner(n)
	}
}

func outermost(n int) {
	for i := 0; i < n; i++ {
		outer(n)
	}
}

func main() {
	runtime.GOMAXPROCS(1)
	go func() {
		for i := 0; i < 1000; i++ {
			outermost(250)
		}
	}()
	for range 40 {
		time.Sleep(time.Millisecond)
	}
	fmt.Println("had its turns")
}
