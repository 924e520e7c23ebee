// Stacks end with runtime.goexit, and the goroutine profile, labels and a program's own profiles work.
package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"slices"
	"strings"
)

func names(counters []uintptr) (all []string) {
	frames := runtime.CallersFrames(counters)
	for more := len(counters) > 0; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		all = append(all, frame.Function)
	}
	return all
}

func callers(skip int) []string {
	counters := make([]uintptr, 9)
	return names(counters[:runtime.Callers(skip, counters)])
}

func waiter(c chan bool) {
	fmt.Println(callers(1), callers(3), callers(4))
	c <- debug.SetPanicOnFault(false)
	<-c
}

func main() {
	fmt.Println(callers(2), debug.SetPanicOnFault(true))
	c := make(chan bool)
	go waiter(c)
	fmt.Println(<-c, debug.SetPanicOnFault(false))

	records := make([]runtime.StackRecord, 50)
	_, fitsNone := runtime.GoroutineProfile(nil)
	n, fits := runtime.GoroutineProfile(records)
	fmt.Println(fitsNone, fits, slices.ContainsFunc(records[:n], func(r runtime.StackRecord) bool {
		return strings.HasSuffix(strings.Join(names(r.Stack()), " "), "main.waiter runtime.goexit")
	}))
	fmt.Println(runtime.BlockProfile(nil))
	fmt.Println(runtime.SetMutexProfileFraction(5), runtime.SetMutexProfileFraction(-1), runtime.MemProfileRate > 0)

	own := pprof.NewProfile("own")
	for i := range 3 {
		own.Add(i, 1)
	}
	own.Remove(1)
	var text strings.Builder
	err := own.WriteTo(&text, 1)
	lines := strings.Split(text.String(), "\n")
	fmt.Println(err, own.Count(), len(pprof.Profiles()), lines[0], lines[1][:3], strings.Contains(lines[2], "main.main"))

	pprof.Do(pprof.WithLabels(context.Background(), pprof.Labels("b", "1", "a", "2")), pprof.Labels("b", "3"), func(ctx context.Context) {
		pprof.ForLabels(ctx, func(key, value string) bool { fmt.Println(key, value); return true })
	})

	var pinner runtime.Pinner
	pinner.Pin(&n)
	pinner.Unpin()
	defer func() { fmt.Println(recover()) }()
	pinner.Pin(n)
}
