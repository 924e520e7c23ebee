// Package context carries cancellation, deadlines and values through a tree of calls.
package context

import (
	"errors"
	"time"
)

//gmpgo:natives runtime.ContextNatives

// A Context tells work when to give up, and carries values to it. Goroutines may share one.
type Context interface {
	// Deadline returns when the context will be canceled at the latest, if that is set.
	Deadline() (deadline time.Time, ok bool)
	// Done returns a channel that is closed on cancellation, or nil if that can never happen.
	Done() <-chan struct{}
	// Err returns nil until Done is closed, and then Canceled or DeadlineExceeded.
	Err() error
	// Value returns the value of key, or nil.
	Value(key any) any
}

// Canceled is the Err of a context that was canceled before any deadline.
var Canceled = errors.New("context canceled")

// DeadlineExceeded is the Err of a context whose deadline has passed.
var DeadlineExceeded error = deadlineExceededError{}

type deadlineExceededError struct{}

func (deadlineExceededError) Error() string   { return "context deadline exceeded" }
func (deadlineExceededError) Timeout() bool   { return true }
func (deadlineExceededError) Temporary() bool { return true }

// The types have Go's names, which %T shows.

type emptyCtx struct{}

func (emptyCtx) Deadline() (deadline time.Time, ok bool) { return }
func (emptyCtx) Done() <-chan struct{}                   { return nil }
func (emptyCtx) Err() error                              { return nil }
func (emptyCtx) Value(key any) any                       { return nil }

type backgroundCtx struct{ emptyCtx }
type todoCtx struct{ emptyCtx }

func (backgroundCtx) String() string { return "context.Background" }
func (todoCtx) String() string       { return "context.TODO" }

// Background returns the context that is never canceled and has no values.
func Background() Context { return backgroundCtx{} }

// TODO is Background, for code that has yet to be given a context.
func TODO() Context { return todoCtx{} }

type withoutCancelCtx struct {
	emptyCtx
	parent Context
}

// WithoutCancel returns a context that has the values of parent, but is never canceled.
func WithoutCancel(parent Context) Context {
	requireParent(parent)
	return withoutCancelCtx{parent: parent}
}

func (c withoutCancelCtx) String() string { return describe(c.parent) + ".WithoutCancel" }

func (c withoutCancelCtx) Value(key any) any {
	if _, isSearch := key.(nearestCancelCtx); isSearch {
		return nil
	}
	return c.parent.Value(key)
}

type valueCtx struct {
	Context
	key, val any
}

// WithValue returns a child of parent in which key, which must be comparable, has the value val.
func WithValue(parent Context, key, val any) Context {
	requireParent(parent)
	if key == nil {
		panic("nil key")
	}
	if !isComparable(key) {
		panic("key is not comparable")
	}
	return &valueCtx{parent, key, val}
}

func (c *valueCtx) Value(key any) any {
	if key == c.key {
		return c.val
	}
	return c.Context.Value(key)
}

func (c *valueCtx) String() string {
	return describe(c.Context) + ".WithValue(" + describe(c.key) + ", " + describe(c.val) + ")"
}

func requireParent(parent Context) {
	if parent == nil {
		panic("cannot create context from nil parent")
	}
}

// describe stands in for fmt, which this package is too basic to import.
func describe(v any) string {
	switch v := v.(type) {
	case nil:
		return "<nil>"
	case interface{ String() string }:
		return v.String()
	case string:
		return v
	}
	return typeName(v)
}

func isComparable(v any) bool
func typeName(v any) string
