package sync

import "sync/atomic"

// A Once runs one function, one time.
type Once struct {
	done uint32
	m    Mutex
}

// Do calls f if it is the first call of Do on o. No call returns before that f has, or has panicked.
func (o *Once) Do(f func()) {
	if atomic.LoadUint32(&o.done) == 0 {
		o.doSlow(f)
	}
}

func (o *Once) doSlow(f func()) {
	o.m.Lock()
	defer o.m.Unlock()
	if atomic.LoadUint32(&o.done) == 0 {
		defer atomic.StoreUint32(&o.done, 1)
		f()
	}
}

// OnceFunc returns a function that calls f the first time. If f panics, so does every call.
func OnceFunc(f func()) func() {
	var once Once
	var returned bool
	var cause any
	first := func() {
		defer func() {
			f = nil
			if !returned {
				cause = recover()
				panic(cause) // from here, so that the traceback still shows f
			}
		}()
		f()
		returned = true
	}
	return func() {
		once.Do(first)
		if !returned {
			panic(cause)
		}
	}
}

// OnceValue is OnceFunc for a function with a result, which every call returns.
func OnceValue[T any](f func() T) func() T {
	var result T
	compute := OnceFunc(func() { result = f() })
	return func() T {
		compute()
		return result
	}
}

// OnceValues is OnceValue for a function with two results.
func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var first T1
	var second T2
	compute := OnceFunc(func() { first, second = f() })
	return func() (T1, T2) {
		compute()
		return first, second
	}
}
