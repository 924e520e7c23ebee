// Package synctest runs a test in a bubble, whose clock starts in 2000 and moves only when all the
// bubble's goroutines are blocked on Conds, or on its own channels, timers or WaitGroups.
package synctest

import (
	"internal/synctest"
	"internal/testmain"
	"testing"
)

// Wait blocks until every other goroutine of the caller's bubble is blocked or has ended.
func Wait() { synctest.Wait() }

// Test runs f in a new bubble, and returns when all the bubble's goroutines have ended.
func Test(t *testing.T, f func(*testing.T)) {
	passed := false
	synctest.Run(func() { passed = testmain.RunInBubble(t, f) })
	if !passed {
		t.FailNow()
	}
}
