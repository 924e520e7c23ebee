// 100,000 goroutines that loop on a 10 ms sleep, on four Ps.
//
//	gmpgo run --stats examples/sleepers.go [seconds]
//
// Look for: G=100001 on a handful of Ms, since a sleeping goroutine is a timer and holds no thread.
// Ten million wake-ups a second keep every core busy, so main's seconds run long.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
)

func nap() {
	for {
		time.Sleep(10 * time.Millisecond)
	}
}

func main() {
	runtime.GOMAXPROCS(4)
	for range 100_000 {
		go nap()
	}
	watch()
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
