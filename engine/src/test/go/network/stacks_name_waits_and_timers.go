// Stacks and profiles name the function in which a goroutine waits, and a timer as a creator.
package main

import (
	"fmt"
	"net"
	"runtime"
	"strings"
	"time"
)

func stacks() string {
	text := make([]byte, 1<<16)
	return string(text[:runtime.Stack(text, true)])
}

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	go listener.Accept()
	time.AfterFunc(0, func() { time.Sleep(time.Hour) })
	for !strings.Contains(stacks(), "[IO wait]") || !strings.Contains(stacks(), "[sleep]") {
		time.Sleep(time.Millisecond)
	}
	for _, text := range []string{"[IO wait]:\ninternal/poll.runtime_pollWait(", "runtime_pollWait(", "\ncreated by time.goFunc\n\t"} {
		fmt.Printf("%q %d\n", text, strings.Count(stacks(), text))
	}

	records := make([]runtime.StackRecord, 16)
	n, _ := runtime.GoroutineProfile(records)
	seen := map[string]int{}
	for _, record := range records[:n] {
		frames := runtime.CallersFrames(record.Stack())
		for frame, more := frames.Next(); more; frame, more = frames.Next() {
			seen[frame.Function]++
		}
	}
	fmt.Println(seen["time.Sleep"], seen["internal/poll.runtime_pollWait"])
}
