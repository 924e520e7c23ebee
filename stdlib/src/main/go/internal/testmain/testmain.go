// Package testmain is what the generated main of a package's tests shares with package testing, with
// synctest and with code whose coverage is measured. The main sets it up before any package is initialised.
package testmain

import "sync/atomic"

//gmpgo:natives runtime.TestNatives

// ImportPath names the package under test. It is empty in any other program.
var ImportPath string

// RunInBubble is package testing's part of synctest.Test, which passes on its two arguments.
var RunInBubble func(t, f any) (passed bool)

// Counts has an element for each block whose coverage is measured.
var Counts []uint32

// Count counts a run of a block under -covermode=atomic.
func Count(block int) { atomic.AddUint32(&Counts[block], 1) }

// Test is a test or a benchmark.
type Test interface {
	Helper()
	Skip(args ...any)
}

// SetCurrent says whose body the calling goroutine runs.
func SetCurrent(test Test)

// current gives nil on a goroutine that runs no test's body.
func current() Test

// Uncountable gives the calling test, which has asked a function of package testing to count
// allocations, and the reason why that function skips it.
func Uncountable(function string) (test Test, reason string) {
	reason = "testing." + function + " cannot count Go's allocations on the JVM"
	if test = current(); test == nil {
		panic(reason + ", and was not called by a test's own goroutine, which it would skip")
	}
	return test, reason
}
