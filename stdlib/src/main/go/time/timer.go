package time

import (
	"internal/buildinfo"
	"unsafe"
)

//gmpgo:natives runtime.TimerNatives

// Sleep pauses the goroutine for at least d.
func Sleep(d Duration)

// newChanTimer makes a stopped timer that feeds c with copies of blank, moved to each deadline.
// If buffered, it is of the kind before Go 1.23, whose unread tick outlives Stop and Reset.
func newChanTimer(c chan Time, blank Time, buffered bool) unsafe.Pointer

// newFuncTimer makes a stopped timer that starts f in a goroutine.
func newFuncTimer(f func()) unsafe.Pointer

func arm(timer unsafe.Pointer, delay, period Duration) (wasPending bool)
func disarm(timer unsafe.Pointer) (wasPending bool)

func startChanTimer(delay, period Duration) (<-chan Time, unsafe.Pointer) {
	c := make(chan Time, 1)
	timer := newChanTimer(c, readingAt(0, 0), buildinfo.Godebug("asynctimerchan") == "1")
	arm(timer, delay, period)
	return c, timer
}

// A Timer fires once: it sends the time on C or, if AfterFunc made it, calls a function.
type Timer struct {
	C     <-chan Time
	timer unsafe.Pointer
}

// NewTimer returns a Timer that fires after d.
func NewTimer(d Duration) *Timer {
	c, timer := startChanTimer(d, 0)
	return &Timer{c, timer}
}

// After returns the channel of a new Timer.
func After(d Duration) <-chan Time {
	c, _ := startChanTimer(d, 0)
	return c
}

// AfterFunc returns a Timer that calls f, in a goroutine of its own, after d.
func AfterFunc(d Duration, f func()) *Timer {
	if none := f; none == nil {
		// A nil func is an error only if the timer fires.
		f = func() { go none() }
	}
	t := &Timer{timer: newFuncTimer(f)}
	arm(t.timer, d, 0)
	return t
}

// Stop keeps the timer from firing, and reports whether it had yet to. No time from before the call
// can be received after it.
func (t *Timer) Stop() bool {
	if t.timer == nil {
		panic("time: Stop called on uninitialized Timer")
	}
	return disarm(t.timer)
}

// Reset is Stop, and then sets the timer to fire after d.
func (t *Timer) Reset(d Duration) bool {
	if t.timer == nil {
		panic("time: Reset called on uninitialized Timer")
	}
	return arm(t.timer, d, 0)
}

// A Ticker sends the time on C once every period. A slow receiver misses ticks.
type Ticker struct {
	C     <-chan Time
	timer unsafe.Pointer
}

// NewTicker returns a Ticker with the period d, which must be positive.
func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	c, timer := startChanTimer(d, d)
	return &Ticker{c, timer}
}

// Tick returns the channel of a new Ticker, or nil unless d is positive.
func Tick(d Duration) <-chan Time {
	if d <= 0 {
		return nil
	}
	return NewTicker(d).C
}

// Stop ends the ticks. It does not close C.
func (t *Ticker) Stop() {
	if t.timer != nil {
		disarm(t.timer)
	}
}

// Reset starts the ticks again, with the period d.
func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	if t.timer == nil {
		panic("time: Reset called on uninitialized Ticker")
	}
	arm(t.timer, d, d)
}
