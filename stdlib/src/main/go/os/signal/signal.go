// Package signal relays signals to channels.
package signal

import (
	"context"
	"internal/posix"
	"os"
	"sync"
	"syscall"
)

// A signalSet has bit n-1 for signal n.
type signalSet uint64

const lastSignal = 64

// setOf is all signals if none is named.
func setOf(signals []os.Signal) (set signalSet) {
	if len(signals) == 0 {
		return ^set
	}
	for _, sig := range signals {
		if n, ok := sig.(syscall.Signal); ok && 1 <= n && n <= lastSignal {
			set |= 1 << (n - 1)
		}
	}
	return set
}

func (set signalSet) has(n int) bool { return set>>(n-1)&1 != 0 }

func (set signalSet) setAction(action int) {
	for n := 1; n <= lastSignal; n++ {
		if set.has(n) {
			posix.SetAction(n, action)
		}
	}
}

var (
	mutex     sync.Mutex
	listeners = map[chan<- os.Signal]signalSet{}
)

// Notify sends the signals named, or all, to c. One that finds c full is dropped.
func Notify(c chan<- os.Signal, sig ...os.Signal) {
	if c == nil {
		panic("os/signal: Notify using nil channel")
	}
	mutex.Lock()
	defer mutex.Unlock()
	posix.OnSignal(func() {
		mutex.Lock()
		defer mutex.Unlock()
		relayPending()
	})
	listeners[c] |= setOf(sig)
	setOf(sig).setAction(posix.Queue)
	for _, named := range sig {
		if n, ok := named.(syscall.Signal); ok {
			posix.WarnIfUnheard(int(n))
		}
	}
}

func relayPending() {
	for n := posix.NextSignal(); n != 0; n = posix.NextSignal() {
		for c, wanted := range listeners {
			if wanted.has(n) {
				select {
				case c <- syscall.Signal(n):
				default:
				}
			}
		}
	}
}

// Stop undoes every Notify on c. A signal that came before is still sent.
func Stop(c chan<- os.Signal) {
	mutex.Lock()
	defer mutex.Unlock()
	unwanted := listeners[c]
	for other, wanted := range listeners {
		if other != c {
			unwanted &^= wanted
		}
	}
	unwanted.setAction(posix.Default)
	relayPending()
	delete(listeners, c)
}

// Ignore and Reset undo every Notify for the signals named, or for all.
func Ignore(sig ...os.Signal) { withdraw(setOf(sig), posix.Ignore) }
func Reset(sig ...os.Signal)  { withdraw(setOf(sig), posix.Default) }

func withdraw(set signalSet, action int) {
	mutex.Lock()
	defer mutex.Unlock()
	for c := range listeners {
		listeners[c] &^= set
	}
	set.setAction(action)
}

func Ignored(sig os.Signal) bool {
	n, ok := sig.(syscall.Signal)
	return ok && posix.Action(int(n)) == posix.Ignore
}

// NotifyContext returns a context that one of the signals cancels, with the signal as its cause.
func NotifyContext(parent context.Context, signals ...os.Signal) (ctx context.Context, stop context.CancelFunc) {
	// The goroutine must not read the named result, which the return writes.
	inner, cancel := context.WithCancelCause(parent)
	arrivals := make(chan os.Signal, 1)
	Notify(arrivals, signals...)
	go func() {
		select {
		case sig := <-arrivals:
			cancel(signalError(sig.String() + " signal received"))
		case <-inner.Done():
		}
	}()
	return &signalCtx{inner, signals}, func() {
		cancel(nil)
		Stop(arrivals)
	}
}

type signalCtx struct {
	context.Context // from WithCancelCause
	signals         []os.Signal
}

func (c *signalCtx) String() string {
	inner := c.Context.(interface{ String() string }).String()
	text := "signal.NotifyContext(" + inner[:len(inner)-len(".WithCancel")]
	if len(c.signals) == 0 {
		return text + ")"
	}
	separator := ", ["
	for _, sig := range c.signals {
		text, separator = text+separator+sig.String(), " "
	}
	return text + "])"
}

type signalError string

func (e signalError) Error() string { return string(e) }
