// Package pprof lists goroutines and a program's own profiles as text, and counts threads. For
// where the time goes, use gmpgo run --profile.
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
	"sync"
)

const goroutines, threads = "goroutine", "threadcreate"

// A Profile is a set of stacks. Of Go's own, only that of goroutines is recorded.
type Profile struct {
	name  string
	mutex sync.Mutex
	added map[any]string // the calls that led to each Add; nil in one of Go's own
}

var registry struct {
	sync.Mutex
	profiles map[string]*Profile
}

func lockRegistry() {
	if registry.Lock(); registry.profiles == nil {
		registry.profiles = map[string]*Profile{}
		for _, name := range [...]string{goroutines, threads, "allocs", "block", "heap", "mutex"} {
			registry.profiles[name] = &Profile{name: name}
		}
	}
}

// NewProfile panics unless the name is new.
func NewProfile(name string) *Profile {
	lockRegistry()
	defer registry.Unlock()
	if name == "" {
		panic("pprof: NewProfile with empty name")
	} else if registry.profiles[name] != nil {
		panic("pprof: NewProfile name already in use: " + name)
	}
	registry.profiles[name] = &Profile{name: name, added: map[any]string{}}
	return registry.profiles[name]
}

// Lookup gives nil for an unknown name.
func Lookup(name string) *Profile {
	lockRegistry()
	defer registry.Unlock()
	return registry.profiles[name]
}

// Profiles lists them all, in order of name.
func Profiles() []*Profile {
	lockRegistry()
	defer registry.Unlock()
	return slices.SortedFunc(maps.Values(registry.profiles), func(a, b *Profile) int { return cmp.Compare(a.name, b.name) })
}

func (p *Profile) Name() string { return p.name }

// Count gives the number of stacks, which is zero where none are recorded.
func (p *Profile) Count() int {
	switch p.name {
	case goroutines:
		return runtime.NumGoroutine()
	case threads:
		count, _ := runtime.ThreadCreateProfile(nil)
		return count
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.added)
}

// Add records the stack under value, starting skip frames above Add itself.
func (p *Profile) Add(value any, skip int) {
	var counters [32]uintptr
	frames, text := runtime.CallersFrames(counters[:runtime.Callers(skip+1, counters[:])]), ""
	// The last frame is runtime.goexit.
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		text += fmt.Sprintf("#\t%s\t%s:%d\n", frame.Function, frame.File, frame.Line)
	}
	p.lockOwn("Add")
	defer p.mutex.Unlock()
	if _, present := p.added[value]; present {
		panic("pprof: Profile.Add of duplicate value")
	}
	p.added[value] = text
}

func (p *Profile) Remove(value any) {
	p.lockOwn("Remove")
	defer p.mutex.Unlock()
	delete(p.added, value)
}

func (p *Profile) lockOwn(method string) {
	if p.added == nil {
		panic("pprof: " + method + " called on built-in Profile " + p.name)
	}
	p.mutex.Lock()
}

// WriteTo lists each distinct stack once, or with a debug above 1 lists goroutines as a panic does.
func (p *Profile) WriteTo(w io.Writer, debug int) error {
	var stacks []string
	switch {
	case debug < 1:
		return errors.New("pprof: a profile that is not text is not supported by gmpgo")
	case p.name == goroutines && debug > 1:
		_, err := io.WriteString(w, tracebacks())
		return err
	case p.name == goroutines:
		for traceback := range strings.SplitSeq(tracebacks(), "\n\n") {
			stacks = append(stacks, calls(traceback))
		}
	case p.added == nil:
		return errors.New("pprof: the " + p.name + " profile is not supported by gmpgo")
	default:
		p.mutex.Lock()
		stacks = slices.Collect(maps.Values(p.added))
		p.mutex.Unlock()
	}
	_, err := w.Write(grouped(p.name, stacks))
	return err
}

// WriteHeapProfile fails.
func WriteHeapProfile(w io.Writer) error { return Lookup("heap").WriteTo(w, 1) }

// StartCPUProfile fails.
func StartCPUProfile(w io.Writer) error {
	return errors.New("pprof: a CPU profile is not supported by gmpgo; use gmpgo run --profile")
}

func StopCPUProfile() {}

func tracebacks() string {
	// Each try stops the world, so the first is generous.
	for size := 1 << 20; ; size *= 4 {
		buffer := make([]byte, size)
		if n := runtime.Stack(buffer, true); n < size {
			return string(buffer[:n])
		}
	}
}

// grouped puts the commonest stack first.
func grouped(name string, stacks []string) []byte {
	counts := map[string]int{}
	for _, stack := range stacks {
		counts[stack]++
	}
	text := fmt.Appendf(nil, "%s profile: total %d\n", name, len(stacks))
	byCount := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, stack := range slices.SortedFunc(maps.Keys(counts), byCount) {
		text = fmt.Appendf(text, "%d @\n%s\n", counts[stack], stack)
	}
	return text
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
