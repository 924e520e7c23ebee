// Package synctest runs a function in a bubble, for package testing/synctest.
package synctest

import (
	"internal/buildinfo"
	"runtime"
	"time"
	"unsafe"
)

//gmpgo:natives synctest.SynctestNatives

type state int

const (
	busy state = iota
	woken
	ended
	stuck
	leaked
)

type deadlock string

func (d deadlock) Error() string { return string(d) }

func startBubble(body func()) unsafe.Pointer

// survey finds whether all are blocked, and if so step wakes whoever is next.
func survey(bubble unsafe.Pointer)
func step(bubble unsafe.Pointer) state

// Wait blocks until every other goroutine of the caller's bubble is blocked or has ended.
func Wait()

// Run runs f in a new bubble, and returns when all the bubble's goroutines have ended.
func Run(f func()) {
	if old := buildinfo.Godebug("asynctimerchan"); old != "" && old != "0" {
		panic("synctest.Run not supported with asynctimerchan!=0")
	}
	bubble := startBubble(f)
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
			panic(deadlock("deadlock: all goroutines in bubble are blocked"))
		case leaked:
			panic(deadlock("deadlock: main bubble goroutine has exited but blocked goroutines remain"))
		case ended:
			return
		}
	}
}
