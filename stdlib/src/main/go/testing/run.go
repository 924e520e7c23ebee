package testing

import (
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
)

// run is what all the tests of a package share: which are chosen, how many may run at once, and the output.
type run struct {
	chosen, skipped filter
	slots           chan struct{} // has an element for each running test that is not waiting for subtests
	deadline        time.Time

	lock      sync.Mutex
	lastShown string // the test that the latest output was about
	running   map[*common]time.Time
	anyRan    bool
	anyFailed bool
}

func newRun(flagName, pattern string) *run {
	r := &run{
		chosen:  newFilter(flagName, pattern),
		skipped: newFilter("-test.skip", options.skip),
		slots:   make(chan struct{}, max(options.parallel, 1)),
		running: map[*common]time.Time{},
	}
	r.acquireSlot()
	return r
}

func (r *run) acquireSlot() { r.slots <- struct{}{} }
func (r *run) releaseSlot() { <-r.slots }

// selects reports whether a test must run, and whether for its own sake rather than for a subtest's.
func (r *run) selects(name string) (selected, wholly bool) {
	if _, skipped := r.skipped.match(name); skipped {
		return false, false
	} else if r.chosen == nil {
		return true, true
	}
	return r.chosen.match(name)
}

func (r *run) admits(name string) bool {
	selected, wholly := r.selects(name)
	r.lock.Lock()
	defer r.lock.Unlock()
	r.anyRan = r.anyRan || wholly
	return selected
}

func (r *run) hasGivenUp() bool {
	r.lock.Lock()
	defer r.lock.Unlock()
	return r.anyFailed && options.failFast
}

// track keeps the list of running tests, for a time-out to show.
func (r *run) track(c *common, running bool) {
	failed := c.Failed()
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.anyFailed = r.anyFailed || failed; running && c.parent != nil && !c.inBubble {
		r.running[c] = c.started
	} else {
		delete(r.running, c)
	}
}

// timeOut ends the program as a panic would, but shows every goroutine.
func (r *run) timeOut() {
	reportCoverage()
	stacks := make([]byte, 1<<20)
	stacks = stacks[:runtime.Stack(stacks, true)]
	fmt.Fprintf(os.Stderr, "panic: test timed out after %v%s\n\n%s", options.timeout, r.describeRunning(), stacks)
	os.Exit(2)
}

func (r *run) describeRunning() (text string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	for _, c := range slices.SortedFunc(maps.Keys(r.running), func(a, b *common) int { return strings.Compare(a.name, b.name) }) {
		text += fmt.Sprintf("\n\t\t%s (%v)", c.name, time.Since(r.running[c]).Round(time.Second))
	}
	if text == "" {
		return ""
	}
	return "\n\trunning tests:" + text
}

func (r *run) announce(event, name string) {
	if options.verbose.on {
		r.show(name, fmt.Sprintf("=== %-5s %s\n", event, name))
	}
}

// returnTo tells a converter that what follows is again the named test's.
func (r *run) returnTo(name string) {
	if options.verbose.framed {
		r.announce("NAME", name)
	}
}

// show writes text that names its test.
func (r *run) show(name, text string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.lastShown = name
	options.stdout.WriteString(framed(text))
}

// print writes a test's log, under a heading if the last output was another test's.
func (r *run) print(name, text string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.lastShown != name && r.lastShown != "" {
		text, r.lastShown = framed("=== NAME  "+name+"\n")+text, name
	}
	options.stdout.WriteString(text)
}

// pass runs body as the root of a tree of tests.
func (r *run) pass(body func(root *T)) {
	root := new(T)
	root.init(r, nil, "")
	root.start(func() { body(root) }, root.report)
}
