// While nobody reads standard output, all but the goroutines that print go on.
// With an argument it waits until they have been read; otherwise it leaves them stuck.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"
)

func main() {
	runtime.GOMAXPROCS(1)
	line := strings.Repeat("x", 999)
	var printers sync.WaitGroup
	for range 300 {
		printers.Go(func() {
			for range 10 {
				fmt.Println(line)
			}
		})
	}
	time.Sleep(10 * time.Millisecond)
	runtime.Stack(make([]byte, 1<<10), true)
	os.WriteFile("went-on", nil, 0o644)
	if len(os.Args) > 1 {
		printers.Wait()
	}
	println("main returns")
}
