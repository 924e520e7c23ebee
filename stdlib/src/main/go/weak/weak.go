// Package weak points to memory without keeping it alive.
package weak

//gmpgo:natives heap.WeakNatives

import (
	"internal/collector"
	"unsafe"
)

func weaken(pointer any) (handle unsafe.Pointer, collectionDue bool)
func strengthen(handle unsafe.Pointer, pointerType any) any

// A Pointer refers to a T until that is unreachable. Two are equal if they were made from equal
// pointers, even afterwards.
type Pointer[T any] struct {
	_      [0]*T // so that no Pointer converts to one of another type
	handle unsafe.Pointer
}

// Make gives the weak form of ptr.
func Make[T any](ptr *T) Pointer[T] {
	if ptr == nil {
		return Pointer[T]{}
	}
	handle, due := weaken(ptr)
	if due {
		collector.CatchUp()
	}
	return Pointer[T]{handle: handle}
}

// Value gives the pointer that p was made from, or nil if its target has been collected.
func (p Pointer[T]) Value() *T {
	if p.handle == nil {
		return nil
	}
	return strengthen(p.handle, (*T)(nil)).(*T)
}
