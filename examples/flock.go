// The sleepers, and 100 more goroutines that each hold a lock on one file for a second.
//
//	gmpgo run --stats examples/flock.go [seconds]
//
// Look for: G falling from 100101 as the lock is passed on, and M passing 100 and staying there. A
// goroutine blocked in flock(2) keeps its thread, so its P is handed to a new one; when the call
// returns that thread goes idle, and is never ended.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"syscall"
	"time"
)

func nap() {
	for {
		time.Sleep(10 * time.Millisecond)
	}
}

func holdLock(file *os.File) {
	defer file.Close()
	must(syscall.Flock(int(file.Fd()), syscall.LOCK_EX))
	time.Sleep(time.Second)
	must(syscall.Flock(int(file.Fd()), syscall.LOCK_UN))
}

func main() {
	runtime.GOMAXPROCS(4)
	file, err := os.CreateTemp("", "flock")
	must(err)
	defer os.Remove(file.Name())
	must(file.Close())

	for range 100 {
		own, err := os.Open(file.Name())
		must(err)
		go holdLock(own)
	}
	for range 100_000 {
		go nap()
	}
	watch()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// watch prints the number of goroutines once a second, for as many seconds as the argument says.
func watch() {
	seconds := 10
	if len(os.Args) > 1 {
		var err error
		if seconds, err = strconv.Atoi(os.Args[1]); err != nil {
			fmt.Fprintf(os.Stderr, "the argument is a number of seconds, not %q\n", os.Args[1])
			os.Exit(2)
		}
	}
	for range seconds {
		time.Sleep(time.Second)
		fmt.Println(runtime.NumGoroutine())
	}
}
