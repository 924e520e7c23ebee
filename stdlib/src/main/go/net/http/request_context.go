package http

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"time"
)

// maxUnwatched is the longest that a handler runs before its connection is watched unasked.
const maxUnwatched = 5 * time.Millisecond

// A requestContext ends when its handler returns or its connection fails.
//
// Only a read can tell that the client has gone, and that takes a second goroutine. Most handlers
// are quick and never ask, so it starts only once somebody has or maxUnwatched has passed, and the
// body is no longer there to be read.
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

func (x *requestContext) String() string {
	return fmt.Sprint(x.conn.ctx) + ".WithCancel.WithCancel"
}

// begin sees to it that a handler which first asks late gets a true answer. The connection's timer
// is left running between requests, so that a quick one seldom pays for setting it.
func (x *requestContext) begin() {
	c := x.conn
	switch c.serving.Store(x); {
	case c.reminding.Swap(true):
	case c.reminder != nil:
		c.reminder.Reset(maxUnwatched)
	default:
		c.reminder = time.AfterFunc(maxUnwatched, func() {
			c.reminding.Store(false)
			if slow := c.serving.Load(); slow != nil {
				slow.watched()
			}
		})
	}
}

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

// noteBodyRead takes the error that ended the body. ReadTimeout applies no further.
func (x *requestContext) noteBodyRead(outcome error) {
	if _, isBroken := outcome.(net.Error); isBroken || outcome == io.ErrUnexpectedEOF {
		x.end()
		return
	}
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.bodyRead = true; !x.released {
		x.conn.limitRead(time.Time{})
	}
	x.watchIfDue()
}

// watchIfDue is called under the mutex. The watcher outlives the request: its read is the wait for
// the next one.
func (x *requestContext) watchIfDue() {
	if x.inner == nil || !x.bodyRead || x.released {
		return
	}
	c, arrival := x.conn, make(chan error, 1)
	c.arrival = arrival
	go func() {
		_, err := c.reader.Peek(1)
		// Hijack ends this read with a deadline, which is no failure.
		if err != nil && !(errors.Is(err, os.ErrDeadlineExceeded) && x.isReleased()) {
			x.end()
		}
		arrival <- err
	}()
}

// release gives the connection back to its own goroutine.
func (x *requestContext) release() {
	x.conn.serving.Store(nil)
	x.mutex.Lock()
	defer x.mutex.Unlock()
	x.released = true
}

func (x *requestContext) isReleased() bool {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return x.released
}

func (x *requestContext) end() {
	x.mutex.Lock()
	x.ended = true
	cancel := x.cancel
	x.mutex.Unlock()
	if cancel != nil {
		cancel()
	}
}
