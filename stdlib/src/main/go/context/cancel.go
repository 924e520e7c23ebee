package context

import (
	"sync"
	"time"
)

//gmpgo:natives synctest.DoneNatives

// plainChannel makes a channel that belongs to no bubble of package synctest.
func plainChannel() chan struct{}

// settleChannel returns c.settled. The first call sets that: to a new channel if the caller is in a
// bubble that it may join, and otherwise to c.plain.
func settleChannel(c *cancelCtx, mayJoinBubble bool) chan struct{}

// usableChannel is c.settled or else c.plain, but nil if it belongs to a bubble without the caller.
func usableChannel(c *cancelCtx) chan struct{}

// A CancelFunc cancels its context. Calls after the first do nothing.
type CancelFunc func()

// A CancelCauseFunc is a CancelFunc that also sets what Cause returns.
type CancelCauseFunc func(cause error)

// nearestCancelCtx is the key under which a cancelCtx gives itself as the value.
type nearestCancelCtx struct{}

type cancelCtx struct {
	Context
	plain, settled chan struct{}

	mu         sync.Mutex
	err, cause error
	followers  map[*follower]struct{}
	cleanups   []func() bool // what to stop once it is canceled: its timer, its following of its parent
}

// WithCancel returns a child of parent that is canceled by cancel, or when parent is.
func WithCancel(parent Context) (ctx Context, cancel CancelFunc) {
	c := new(cancelCtx)
	c.attach(parent)
	return c, func() { c.cancel(Canceled, nil) }
}

// WithCancelCause is WithCancel with a function that takes the cause.
func WithCancelCause(parent Context) (ctx Context, cancel CancelCauseFunc) {
	c := new(cancelCtx)
	c.attach(parent)
	return c, func(cause error) { c.cancel(Canceled, cause) }
}

func (c *cancelCtx) attach(parent Context) {
	requireParent(parent)
	c.Context = parent
	c.plain = plainChannel()
	if parent.Done() != nil {
		c.stopOnCancel(follow(parent, c.cancel))
	}
}

func (c *cancelCtx) Done() <-chan struct{} { return settleChannel(c, true) }
func (c *cancelCtx) String() string        { return describe(c.Context) + ".WithCancel" }

func (c *cancelCtx) Err() error {
	done := usableChannel(c)
	if done == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.err
	}
	select {
	case <-done:
		return c.err
	default:
		return nil
	}
}

func (c *cancelCtx) Value(key any) any {
	if _, isSearch := key.(nearestCancelCtx); isSearch {
		return c
	}
	return c.Context.Value(key)
}

func (c *cancelCtx) cancel(err, cause error) {
	if cause == nil {
		cause = err
	}
	// Followers are told under the lock, so that no call of cancel returns before they all know.
	c.mu.Lock()
	if c.err == nil {
		c.err, c.cause = err, cause
		close(settleChannel(c, false))
		for f := range c.followers {
			f.notify(err, cause)
		}
		c.followers = nil
	}
	cleanups := c.cleanups
	c.cleanups = nil
	c.mu.Unlock()
	for _, stop := range cleanups {
		stop()
	}
}

func (c *cancelCtx) stopOnCancel(stop func() bool) {
	c.mu.Lock()
	canceled := c.err != nil
	if !canceled {
		c.cleanups = append(c.cleanups, stop)
	}
	c.mu.Unlock()
	if canceled {
		stop()
	}
}

// Cause returns why c was canceled: the cause that was given, or else its Err.
func Cause(c Context) error {
	err := c.Err()
	if err == nil {
		return nil
	}
	if nearest, ok := c.Value(nearestCancelCtx{}).(*cancelCtx); ok && nearest.Err() != nil {
		return nearest.cause
	}
	return err
}

type timerCtx struct {
	cancelCtx
	deadline time.Time
}

func (c *timerCtx) Deadline() (deadline time.Time, ok bool) { return c.deadline, true }

func (c *timerCtx) String() string {
	left := time.Until(c.deadline)
	return describe(c.Context) + ".WithDeadline(" + c.deadline.String() + " [" + left.String() + "])"
}

// WithDeadline is WithCancel for a context that is also canceled at d.
func WithDeadline(parent Context, d time.Time) (Context, CancelFunc) {
	return WithDeadlineCause(parent, d, nil)
}

// WithDeadlineCause is WithDeadline, with the cause to give if the deadline passes.
func WithDeadlineCause(parent Context, d time.Time, cause error) (Context, CancelFunc) {
	requireParent(parent)
	if inherited, ok := parent.Deadline(); ok && inherited.Before(d) {
		return WithCancel(parent)
	}
	c := &timerCtx{deadline: d}
	c.attach(parent)
	expire := func() { c.cancel(DeadlineExceeded, cause) }
	if left := time.Until(d); left > 0 {
		c.stopOnCancel(time.AfterFunc(left, expire).Stop)
	} else {
		expire()
	}
	return c, func() { c.cancel(Canceled, nil) }
}

// WithTimeout is WithDeadline at timeout from now.
func WithTimeout(parent Context, timeout time.Duration) (Context, CancelFunc) {
	return WithDeadlineCause(parent, time.Now().Add(timeout), nil)
}

// WithTimeoutCause is WithDeadlineCause at timeout from now.
func WithTimeoutCause(parent Context, timeout time.Duration, cause error) (Context, CancelFunc) {
	return WithDeadlineCause(parent, time.Now().Add(timeout), cause)
}
