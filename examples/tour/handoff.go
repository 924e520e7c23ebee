// Three goroutines in a blocking call, with one P.
//
//	gmpgo run --seed 1 --explain examples/tour/handoff.go
//
// Look for: sysmon taking the P from each thread that is stuck in flock(2), and a new thread being
// made for it. The threads are still there after the calls have returned.
package main

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"
)

func lock(name string) *os.File {
	file, err := os.Open(name)
	if err == nil {
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	}
	if err != nil {
		panic(err)
	}
	return file
}

func report(when string) {
	threads, _ := runtime.ThreadCreateProfile(nil)
	fmt.Println(threads, "threads", when)
}

func main() {
	runtime.GOMAXPROCS(1)
	folder, err := os.MkdirTemp("", "handoff")
	if err != nil {
		panic(err)
	}
	defer os.Remove(folder)

	report("before the calls")
	held := lock(folder)
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() { lock(folder).Close() })
	}
	time.Sleep(200 * time.Millisecond)
	report("during them")
	held.Close()
	wg.Wait()
	report("after them")
}
