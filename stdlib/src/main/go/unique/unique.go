// Package unique keeps one copy of each value, so that two compare as fast as pointers. A copy is
// freed with the last of its handles.
package unique

//gmpgo:natives heap.WeakNatives

import "internal/collector"

func canonical(pointer any) (kept any, collectionDue bool)

// A Handle stands for a value. Two are equal exactly if their values are.
type Handle[T comparable] struct{ value *T }

// Make gives the handle for a value. It is safe in any goroutine.
func Make[T comparable](value T) Handle[T] {
	kept, due := canonical(&value)
	if due {
		collector.CatchUp()
	}
	return Handle[T]{kept.(*T)}
}

// Value gives a copy of the value.
func (h Handle[T]) Value() T { return *h.value }
