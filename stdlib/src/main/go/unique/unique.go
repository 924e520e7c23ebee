// Package unique keeps one copy of each value, so that two compare as fast as pointers. A copy is
// kept until the program ends.
package unique

import "sync"

// A Handle stands for a value. Two are equal exactly if their values are.
type Handle[T comparable] struct{ value *T }

// typed keeps apart the equal values of two types, such as 1 and any(1).
type typed[T comparable] struct{ value T }

var copies sync.Map

// Make gives the handle for a value. It is safe in any goroutine.
func Make[T comparable](value T) Handle[T] {
	kept, _ := copies.LoadOrStore(typed[T]{value}, &value)
	return Handle[T]{kept.(*T)}
}

func (h Handle[T]) Value() T { return *h.value }
