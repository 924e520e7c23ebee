// The body of an iter.Pull runs on the thread that its maker is locked to, and must leave it locked.
// exit: 2
// stderr: fatal error: coro: OS thread locking must match locking at coroutine creation
package main

import (
	"fmt"
	"iter"
	"runtime"
	"strings"
	"time"
)

func locked() bool {
	heading := make([]byte, 64)
	return strings.Contains(string(heading[:runtime.Stack(heading, false)]), "locked to thread")
}

func main() {
	runtime.LockOSThread()
	next, stop := iter.Pull(func(yield func(bool) bool) {
		for yield(locked()) {
			time.Sleep(time.Millisecond)
			runtime.Gosched()
		}
	})
	for range 2 {
		inside, _ := next()
		fmt.Println(inside, locked())
	}
	stop()
	fmt.Println(locked())

	next, _ = iter.Pull(func(yield func(bool) bool) {
		runtime.UnlockOSThread()
		yield(false)
	})
	next()
}
