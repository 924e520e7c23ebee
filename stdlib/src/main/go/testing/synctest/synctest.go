// Package synctest runs a test in a bubble, whose clock starts in 2000 and moves only when all the
// bubble's goroutines are blocked on Conds, or on its own channels, timers or WaitGroups.
package synctest

import (
	"errors"
	"internal/testmain"
	"runtime"
	"testing"
	"time"
	"unsafe"
)

//gmpgo:natives runtime.SynctestNatives

type state int

const (
	busy state = iota
	woken
	ended
	stuck
	leaked
)

func startBubble(body func()) unsafe.Pointer

// survey finds whether all are blocked, and if so step wakes whoever is next.
func survey(bubble unsafe.Pointer)
func step(bubble unsafe.Pointer) state

// Wait blocks until every other goroutine of the caller's bubble is blocked or has ended.
func Wait()

// Test runs f in a new bubble, and returns when all the bubble's goroutines have ended.
func Test(t *testing.T, f func(*testing.T)) {
	passed := false
	bubble := startBubble(func() { passed = testmain.RunInBubble(t, f) })
	for pause := time.Duration(0); ; {
		runtime.Gosched()
		time.Sleep(pause)
		survey(bubble)
		switch step(bubble) {
		case busy:
			pause = min(2*pause+time.Microsecond, time.Millisecond)
		case woken:
			pause = 0
		case stuck:
			panic(errors.New("deadlock: all goroutines in bubble are blocked"))
		case leaked:
			panic(errors.New("deadlock: main bubble goroutine has exited but blocked goroutines remain"))
		case ended:
			if !passed {
				t.FailNow()
			}
			return
		}
	}
}
