package time

import "unsafe"

//gmpgo:natives runtime.TimerNatives

// Timer and Ticker each gain a handle. They stay alike, since Go's code converts between them.
type (
	Timer struct {
		C         <-chan Time
		initTimer bool
		handle    unsafe.Pointer
	}
	Ticker struct {
		C          <-chan Time
		initTicker bool
		handle     unsafe.Pointer
	}
)

func Sleep(d Duration)

// newPackedChanTimer makes a stopped timer that feeds c with copies of blank, moved to each deadline.
// If buffered, it is of the kind before Go 1.23, whose unread tick outlives Stop and Reset.
func newPackedChanTimer(c chan Time, blank Time, buffered bool) unsafe.Pointer

// newFuncTimer makes a stopped timer that starts f in a goroutine.
func newFuncTimer(f func()) unsafe.Pointer

func arm(handle unsafe.Pointer, delay, period int64) (wasPending bool)
func disarm(handle unsafe.Pointer) (wasPending bool)

// when leaves d as it is: our timers take delays, where Go's take deadlines.
func when(d Duration) int64 { return int64(d) }

func syncTimer(chan Time) unsafe.Pointer { return nil }

// newTimer needs no callback: the type of target says whether to send or to start a goroutine.
func newTimer(delay, period int64, _ func(any, uintptr, int64), target any, _ unsafe.Pointer) *Timer {
	t := &Timer{initTimer: true}
	switch target := target.(type) {
	case chan Time:
		t.handle = newPackedChanTimer(target, Time{hasMonotonic, -startNano, Local}, asynctimerchan.Value() == "1")
	case func():
		if target == nil {
			t.handle = newFuncTimer(func() { go target() }) // It is an error only if it fires.
		} else {
			t.handle = newFuncTimer(target)
		}
	}
	arm(t.handle, delay, period)
	return t
}

func stopTimer(t *Timer) bool                       { return disarm(t.handle) }
func resetTimer(t *Timer, delay, period int64) bool { return arm(t.handle, delay, period) }
