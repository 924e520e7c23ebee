package sync

import "unsafe"

//gmpgo:natives runtime.PoolNatives

// A Pool keeps values for reuse. It drops them if it stays unused over two calls of runtime.GC, or
// when memory is short.
type Pool struct {
	shelf unsafe.Pointer

	// New, if set, makes the value that Get returns when the pool is empty.
	New func() any
}

func shelve(p *Pool, x any)
func unshelve(p *Pool) any

// Put adds x to the pool.
func (p *Pool) Put(x any) { shelve(p, x) }

// Get removes some value from the pool and returns it.
func (p *Pool) Get() any {
	x := unshelve(p)
	if x == nil && p.New != nil {
		return p.New()
	}
	return x
}
