// In runtime.Stack, a waiting goroutine's first function is Go's, which leak checkers go by.
package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

func topFunctions() (tops []string) {
	text := make([]byte, 1<<16)
	for _, stack := range strings.Split(string(text[:runtime.Stack(text, true)]), "\n\n") {
		lines := strings.Split(stack, "\n")
		if !strings.Contains(lines[0], "[run") {
			tops = append(tops, lines[1][:strings.LastIndexByte(lines[1], '(')])
		}
	}
	slices.Sort(tops)
	return tops
}

func main() {
	var mutex, guard sync.Mutex
	var group sync.WaitGroup
	mutex.Lock()
	guard.Lock()
	group.Add(1)
	go time.Sleep(time.Hour)
	go mutex.Lock()
	go group.Wait()
	go sync.NewCond(&guard).Wait()
	for len(topFunctions()) < 4 {
		time.Sleep(time.Millisecond)
	}
	fmt.Println(strings.Join(topFunctions(), "\n"))
}
