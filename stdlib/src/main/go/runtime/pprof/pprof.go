// Package pprof counts goroutines and threads, and lists goroutines as text. For where the time
// goes, use gmpgo run --profile.
package pprof

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
)

const goroutines, threads = "goroutine", "threadcreate"

// A Profile is a set of stacks. Only those of goroutines are recorded.
type Profile struct{ name string }

// Lookup gives one of Go's own profiles, or nil for another name.
func Lookup(name string) *Profile {
	switch name {
	case goroutines, threads, "allocs", "block", "heap", "mutex":
		return &Profile{name}
	}
	return nil
}

func (p *Profile) Name() string { return p.name }

// Count gives the number of goroutines or of threads. The other profiles are empty.
func (p *Profile) Count() int {
	switch p.name {
	case goroutines:
		return runtime.NumGoroutine()
	case threads:
		count, _ := runtime.ThreadCreateProfile(nil)
		return count
	}
	return 0
}

// WriteTo lists the goroutines: with debug 1 each distinct stack once, and with more as a panic does.
func (p *Profile) WriteTo(w io.Writer, debug int) error {
	if p.name != goroutines || debug < 1 {
		return errors.New("pprof: a profile other than goroutines as text is not supported by gmpgo")
	}
	text := tracebacks()
	if debug == 1 {
		text = grouped(strings.Split(text, "\n\n"))
	}
	_, err := io.WriteString(w, text)
	return err
}

func tracebacks() string {
	// Each try stops the world, so the first is generous.
	for size := 1 << 20; ; size *= 4 {
		buffer := make([]byte, size)
		if n := runtime.Stack(buffer, true); n < size {
			return string(buffer[:n])
		}
	}
}

// grouped puts the stack that most goroutines share first.
func grouped(tracebacks []string) string {
	counts := map[string]int{}
	for _, traceback := range tracebacks {
		counts[calls(traceback)]++
	}
	text := fmt.Appendf(nil, "goroutine profile: total %d\n", len(tracebacks))
	byCount := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, stack := range slices.SortedFunc(maps.Keys(counts), byCount) {
		text = fmt.Appendf(text, "%d @\n%s\n", counts[stack], stack)
	}
	return string(text)
}

// calls gives a line for each frame of a traceback, which has two: the call, and its place indented.
func calls(traceback string) (text string) {
	traceback, _, _ = strings.Cut(traceback, "\ncreated by ")
	lines := strings.Split(traceback, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "\t") {
			call := lines[i-1]
			place, _, _ := strings.Cut(line, " +0x")
			text += "#\t" + call[:strings.LastIndexByte(call, '(')] + place + "\n"
		}
	}
	return text
}
