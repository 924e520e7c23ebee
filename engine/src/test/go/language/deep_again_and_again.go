// A recursion that is made again and again moves to the Java stack, where it can still stop, panic and meet its limit.
// exit: 2
// stderr: goroutine stack exceeds 4000000-byte limit
// stderr: fatal error: stack overflow
// timeout: 60
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

const depth = 100_000

func descend(n int, bottom func()) int {
	if n == 0 {
		bottom()
		return 0
	}
	return descend(n-1, bottom) + n&3
}

func repeat() (sum int) {
	for range 5 {
		sum += descend(depth, func() {})
	}
	return sum
}

func main() {
	fmt.Println(repeat(), descend(depth, runtime.Gosched))
	descend(depth, func() { fmt.Println(runtime.Callers(0, make([]uintptr, 2*depth)) / depth) })
	func() {
		defer func() { fmt.Println(recover()) }()
		descend(depth, func() { panic("bottom") })
	}()

	// More threads than have large stacks.
	runtime.GOMAXPROCS(8)
	sums := make([]int, 8)
	var all sync.WaitGroup
	for i := range sums {
		all.Go(func() { sums[i] = repeat() })
	}
	all.Wait()
	fmt.Println(sums)

	debug.SetMaxStack(4_000_000)
	fmt.Println(descend(2*depth, func() {}))
}
