// The goroutine profile finds a leak: it counts goroutines, and groups those that wait at one place.
package main

import (
	"fmt"
	"runtime"
	"runtime/pprof"
	"strings"
)

func leak(c chan int) { <-c }

func main() {
	c := make(chan int)
	for range 3 {
		go leak(c)
	}
	profile := pprof.Lookup("goroutine")
	for strings.Count(text(profile, 2), "[chan receive]") < 3 {
		runtime.Gosched()
	}
	fmt.Println(profile.Name(), profile.Count(), pprof.Lookup("nothing") == nil, pprof.Lookup("threadcreate").Count() > 0)
	lines := strings.Split(text(profile, 1), "\n")
	fmt.Println(lines[0], lines[1][:3], strings.Contains(lines[2], "\tmain.leak"), strings.HasSuffix(lines[2], ".go:11"))
}

func text(profile *pprof.Profile, debug int) string {
	var out strings.Builder
	if err := profile.WriteTo(&out, debug); err != nil {
		panic(err)
	}
	return out.String()
}
