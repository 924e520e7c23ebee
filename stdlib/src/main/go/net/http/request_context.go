package http

import (
	"context"
	"errors"
	"os"
	"sync"
	"time"
)

// A requestContext ends when its handler returns or the client goes away.
//
// Only a read can tell that the client has gone, and that takes a second goroutine. Most handlers
// never ask, so it starts only once somebody has, and the body is no longer there to be read.
type requestContext struct {
	conn *conn

	mutex    sync.Mutex // guards the rest, and conn.arrival until released
	inner    context.Context
	cancel   context.CancelFunc
	bodyRead bool
	released bool // the connection is no longer this request's to read
	ended    bool
}

func (x *requestContext) Deadline() (time.Time, bool) { return x.conn.ctx.Deadline() }
func (x *requestContext) Done() <-chan struct{}       { return x.watched().Done() }
func (x *requestContext) Err() error                  { return x.watched().Err() }

func (x *requestContext) Value(key any) any {
	x.mutex.Lock()
	inner := x.inner
	x.mutex.Unlock()
	if inner == nil {
		return x.conn.ctx.Value(key)
	}
	return inner.Value(key)
}

func (x *requestContext) watched() context.Context {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.inner == nil {
		if x.inner, x.cancel = context.WithCancel(x.conn.ctx); x.ended {
			x.cancel()
		}
		x.watchIfDue()
	}
	return x.inner
}

func (x *requestContext) noteBodyRead() {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.bodyRead = true
	x.watchIfDue()
}

// watchIfDue is called under the mutex. The watcher outlives the request: its read is the wait for
// the next one.
func (x *requestContext) watchIfDue() {
	if x.inner == nil || !x.bodyRead || x.released {
		return
	}
	c, cancel, arrival := x.conn, x.cancel, make(chan error, 1)
	c.arrival = arrival
	c.limitRead(time.Time{})
	go func() {
		_, err := c.reader.Peek(1)
		if err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
			cancel()
		}
		arrival <- err
	}()
}

// release gives the connection back to its own goroutine, and cancels the context if it has ended.
func (x *requestContext) release(ended bool) {
	x.mutex.Lock()
	x.released, x.ended = true, ended
	cancel := x.cancel
	x.mutex.Unlock()
	if ended && cancel != nil {
		cancel()
	}
}
