package context

import "sync/atomic"

// AfterFunc calls f, in a goroutine of its own, once ctx is canceled. Calling stop prevents that,
// and reports whether it was in time.
func AfterFunc(ctx Context, f func()) (stop func() bool) {
	return follow(ctx, func(err, cause error) { go f() })
}

// A follower waits for a context to be canceled. It is either notified or stopped, once.
type follower struct {
	settled  atomic.Bool
	callback func(err, cause error)
}

func (f *follower) settle() bool { return f.settled.CompareAndSwap(false, true) }

func (f *follower) notify(err, cause error) {
	if f.settle() {
		f.callback(err, cause)
	}
}

// follow has callback called when ctx is canceled, unless stop is called first. The callback may
// call stop, which then takes no lock.
func follow(ctx Context, callback func(err, cause error)) (stop func() bool) {
	f := &follower{callback: callback}
	done := ctx.Done()
	if done == nil {
		return f.settle
	}
	notify := func() { f.notify(ctx.Err(), Cause(ctx)) }
	select {
	case <-done:
		notify()
		return f.settle
	default:
	}
	var leave func()
	// A context from elsewhere may wrap one of ours and yet have a channel of its own.
	if c, ok := ctx.Value(nearestCancelCtx{}).(*cancelCtx); ok && usableChannel(c) == done {
		c.add(f)
		leave = func() { c.remove(f) }
	} else if c, ok := ctx.(interface{ AfterFunc(func()) func() bool }); ok {
		stopWaiting := c.AfterFunc(notify)
		leave = func() { stopWaiting() }
	} else {
		left := make(chan struct{})
		go func() {
			select {
			case <-done:
				notify()
			case <-left:
			}
		}()
		leave = func() { close(left) }
	}
	return func() bool {
		inTime := f.settle()
		if inTime {
			leave()
		}
		return inTime
	}
}

func (c *cancelCtx) add(f *follower) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err != nil {
		f.notify(c.err, c.cause)
		return
	}
	if c.followers == nil {
		c.followers = make(map[*follower]struct{})
	}
	c.followers[f] = struct{}{}
}

func (c *cancelCtx) remove(f *follower) {
	c.mu.Lock()
	delete(c.followers, f)
	c.mu.Unlock()
}
