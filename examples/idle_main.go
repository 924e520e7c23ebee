// An idle program, on two Ps and then on four.
//
//	gmpgo run --stats examples/idle_main.go [seconds]
//
// Look for: G=1 throughout, and no CPU. When P goes from 2 to 4, M does not follow: a P gets a
// thread only when there is work for it.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"
)

func main() {
	for _, procs := range []int{2, 4} {
		runtime.GOMAXPROCS(procs)
		fmt.Println("GOMAXPROCS", procs)
		watch()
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
