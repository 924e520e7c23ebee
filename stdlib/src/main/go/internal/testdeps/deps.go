// Package testdeps is what package testing needs of its test binary. It serves the built-in package
// and Go's own, whose MainStart takes a Deps.
package testdeps

import (
	"errors"
	"internal/posix"
	"internal/testmain"
	"io"
	"reflect"
	"regexp"
	"time"
)

// Deps has the methods of Go's testing.testDeps.
type Deps struct{}

var (
	patterns     map[string]*regexp.Regexp
	panicOnExit0 bool
)

// Start is the first call of the generated main, and Finish its last.
func Start() {
	posix.BeforeExit = func(status int) {
		if status == 0 && panicOnExit0 {
			panic("unexpected call to os.Exit(0) during test")
		}
		Finish()
	}
}

func Finish() { Cover.leaveForParent() }

func (Deps) ImportPath() string      { return testmain.ImportPath }
func (Deps) ModulePath() string      { return "" } // only -artifacts needs it
func (Deps) SetPanicOnExit0(on bool) { panicOnExit0 = on }

// MatchString is called under a lock of package testing's.
func (Deps) MatchString(pattern, name string) (matches bool, err error) {
	expression := patterns[pattern]
	if expression == nil {
		if expression, err = regexp.Compile(pattern); err != nil {
			return false, err
		}
		if patterns == nil {
			patterns = map[string]*regexp.Regexp{}
		}
		patterns[pattern] = expression
	}
	return expression.MatchString(name), nil
}

func (Deps) InitRuntimeCoverage() (mode string, report func(profile, folder string) (string, error), share func() float64) {
	return Cover.Mode, Cover.Report, Cover.Share
}

// The command refuses the flags that lead to the rest, but a test may give them to its own binary.

func unsupported(what string) error { return errors.New(what + " is not supported by gmpgo") }

func (Deps) StartCPUProfile(io.Writer) error             { return unsupported("profiling") }
func (Deps) StopCPUProfile()                             {}
func (Deps) WriteProfileTo(string, io.Writer, int) error { return unsupported("profiling") }
func (Deps) StartTestLog(io.Writer)                      {}
func (Deps) StopTestLog() error                          { return unsupported("the test log") }
func (Deps) RunFuzzWorker(func(CorpusEntry) error) error { return unsupported("fuzzing") }
func (Deps) ResetCoverage()                              {}
func (Deps) SnapshotCoverage()                           {}

func (Deps) CoordinateFuzzing(time.Duration, int64, time.Duration, int64, int, []CorpusEntry, []reflect.Type, string, string) error {
	return unsupported("fuzzing")
}
