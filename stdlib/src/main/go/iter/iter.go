// Package iter defines iterators, and lets a caller pull values out of one.
package iter

import (
	"runtime"
	"unsafe"
)

//gmpgo:natives runtime.IterNatives

// A Seq calls yield with each of its values, until yield returns false.
type Seq[V any] func(yield func(V) bool)

// A Seq2 is a Seq of pairs.
type Seq2[K, V any] func(yield func(K, V) bool)

// newCoroutine makes a goroutine for body, which waits for the first transfer.
func newCoroutine(body func()) unsafe.Pointer

// transfer changes places with the goroutine that waits in the coroutine.
func transfer(coroutine unsafe.Pointer)

// finish resumes the waiting goroutine for good.
func finish(coroutine unsafe.Pointer)

// A puller is the state that Pull and Pull2 share: everything but the values.
type puller struct {
	name      string
	coroutine unsafe.Pointer
	wanted    bool // a call of next is waiting for a value
	done      bool // the iterator has ended, or has been told to
	exited    bool // it called runtime.Goexit
	cause     any  // it panicked with this
}

func startPuller(name string, iterate func()) *puller {
	p := &puller{name: name}
	p.coroutine = newCoroutine(func() {
		returned := false
		defer func() {
			p.cause = recover()
			p.exited = !returned && p.cause == nil
			p.done = true
			finish(p.coroutine)
		}()
		if !p.done {
			iterate()
		}
		returned = true
	})
	return p
}

// resume runs the iterator for a turn, and passes its panic or its Goexit on.
func (p *puller) resume() {
	transfer(p.coroutine)
	if p.cause != nil {
		panic(p.cause)
	}
	if p.exited {
		runtime.Goexit()
	}
}

// advance reports whether the iterator has left another value.
func (p *puller) advance() bool {
	if p.done {
		return false
	}
	if p.wanted {
		panic(p.name + ": next called again before yield")
	}
	p.wanted = true
	p.resume()
	return !p.done
}

// handOver suspends the iterator, which has left a value, and reports whether it may go on.
func (p *puller) handOver() bool {
	if p.done {
		return false
	}
	if !p.wanted {
		panic(p.name + ": yield called again before next")
	}
	p.wanted = false
	transfer(p.coroutine)
	return !p.done
}

func (p *puller) stop() {
	if !p.done {
		p.done = true
		p.resume()
	}
}

// Pull returns next, which gives the values of seq one by one, and stop, which ends seq early.
func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	var p *puller
	var current V
	p = startPuller("iter.Pull", func() {
		seq(func(v V) bool {
			current = v
			return p.handOver()
		})
	})
	return func() (v V, ok bool) {
		if p.advance() {
			return current, true
		}
		return v, false
	}, p.stop
}

// Pull2 is Pull for pairs.
func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	var p *puller
	var key K
	var value V
	p = startPuller("iter.Pull2", func() {
		seq(func(k K, v V) bool {
			key, value = k, v
			return p.handOver()
		})
	})
	return func() (k K, v V, ok bool) {
		if p.advance() {
			return key, value, true
		}
		return k, v, false
	}, p.stop
}
