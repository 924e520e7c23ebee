// Package testing runs the tests, benchmarks, examples and fuzz seeds of `gmpgo test`.
package testing

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"sync"
	"time"
)

// TB is what T, B and F have in common.
type TB interface {
	ArtifactDir() string
	Attr(key, value string)
	Chdir(dir string)
	Cleanup(func())
	Context() context.Context
	Error(args ...any)
	Errorf(format string, args ...any)
	Fail()
	FailNow()
	Failed() bool
	Fatal(args ...any)
	Fatalf(format string, args ...any)
	Helper()
	Log(args ...any)
	Logf(format string, args ...any)
	Name() string
	Output() io.Writer
	Setenv(key, value string)
	Skip(args ...any)
	SkipNow()
	Skipf(format string, args ...any)
	Skipped() bool
	TempDir() string

	private()
}

// common is a node in the tree of tests. The root stands for one pass over a package's tests.
type common struct {
	run     *run
	parent  *common
	name    string
	depth   int       // 0 at the root
	creator []uintptr // the stack that called Run

	started time.Time
	elapsed time.Duration

	// resumeParent is closed when the parent's Run may return: at Parallel, or else at the end.
	resumeParent chan struct{}

	// Parallel subtests wait until bodyEnded is closed, and are then waited for.
	bodyEnded chan struct{}
	parallels sync.WaitGroup

	isParallel   bool
	mustBeSerial bool // it has changed the process
	inCleanup    bool
	inBubble     bool // of package synctest
	artifactDir  string

	tempLock      sync.Mutex // guards these two
	tempRoot      string
	tempDirsGiven int

	lock         sync.Mutex // guards the rest
	failed       bool
	skipped      bool
	exited       bool // by returning, or by FailNow or SkipNow
	done         bool
	hasParallels bool
	raced        bool
	racesSeen    int    // those that it, or a subtest, has been blamed for or cannot be
	log          []byte // lines held back for the report
	partialLine  []byte // from Output
	helpers      map[string]bool
	cleanups     []cleanup
	subtestNames map[string]int
	ctx          context.Context
	cancel       context.CancelFunc
}

func (c *common) init(r *run, parent *common, name string) {
	c.run, c.parent, c.name = r, parent, name
	c.resumeParent, c.bodyEnded = make(chan struct{}), make(chan struct{})
	if parent != nil {
		c.depth, c.creator = parent.depth+1, callers()
	}
}

func (c *common) private() {}

// Name gives the names from the top-level test down, separated by slashes.
func (c *common) Name() string { return c.name }

func (c *common) read(flag *bool) bool {
	c.lock.Lock()
	defer c.lock.Unlock()
	return *flag
}

func (c *common) raise(flag *bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	*flag = true
}

func (c *common) Failed() bool {
	c.failIfRaced()
	return c.read(&c.failed)
}

func (c *common) Skipped() bool { return c.read(&c.skipped) }

// Fail marks the test and those around it as failed, and goes on.
func (c *common) Fail() {
	if c.parent != nil {
		c.parent.Fail()
	}
	if c.read(&c.done) {
		panic("Fail in goroutine after " + c.name + " has completed")
	}
	c.raise(&c.failed)
}

// FailNow is Fail, and then ends the test's goroutine, from which it must be called.
func (c *common) FailNow() {
	c.Fail()
	c.exit()
}

// SkipNow is like FailNow, but marks the test as skipped.
func (c *common) SkipNow() {
	c.raise(&c.skipped)
	c.exit()
}

func (c *common) exit() {
	c.raise(&c.exited)
	runtime.Goexit()
}

// Log keeps a line to be shown if the test fails, or shows it at once under -v.
func (c *common) Log(args ...any)                 { c.logText(fmt.Sprintln(args...)) }
func (c *common) Logf(format string, args ...any) { c.logText(fmt.Sprintf(format, args...)) }

func (c *common) Error(args ...any) {
	c.Log(args...)
	c.Fail()
}

func (c *common) Errorf(format string, args ...any) {
	c.Logf(format, args...)
	c.Fail()
}

func (c *common) Fatal(args ...any) {
	c.Log(args...)
	c.FailNow()
}

func (c *common) Fatalf(format string, args ...any) {
	c.Logf(format, args...)
	c.FailNow()
}

func (c *common) Skip(args ...any) {
	c.Log(args...)
	c.SkipNow()
}

func (c *common) Skipf(format string, args ...any) {
	c.Logf(format, args...)
	c.SkipNow()
}
