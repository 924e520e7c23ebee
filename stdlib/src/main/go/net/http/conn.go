package http

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"internal/headers"
	"io"
	"net"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// headerSlack is what a request's head may have beyond MaxHeaderBytes, as in Go.
	headerSlack = 4096

	// newConnGrace is how long a shutdown waits for a connection's first request.
	newConnGrace = 5 * time.Second

	// lingerTime is how long a peer has to take a last response, before what it sent unasked resets it.
	lingerTime = 500 * time.Millisecond
)

// A conn is a server's connection, with the goroutine that serves its requests in turn.
type conn struct {
	server     *Server
	socket     net.Conn
	ctx        context.Context
	remoteAddr string
	accepted   time.Time
	state      atomic.Int32 // a ConnState; whoever moves it from idle has the connection
	reader     *bufio.Reader
	writer     *bufio.Writer // made for the first response, so that a silent peer costs little

	// arrival is set while a goroutine of requestContext reads ahead, and gets what it finds.
	arrival chan error
	// For requestContext.begin: the request in progress, a timer, and whether that is set.
	serving   atomic.Pointer[requestContext]
	reminder  *time.Timer
	reminding atomic.Bool

	// Whether each deadline is set, so that the usual request need clear neither.
	readLimited, writeLimited atomic.Bool

	// Room that each reply borrows.
	head, held []byte
	date       string
	dateSecond int64
}

// A refusal is the server's own answer to a request that no handler will see.
type refusal struct {
	code   int
	detail string
}

func (r *refusal) Error() string {
	if r.detail == "" {
		return fmt.Sprintf("%d %s", r.code, StatusText(r.code))
	}
	return fmt.Sprintf("%d %s: %s", r.code, StatusText(r.code), r.detail)
}

func (s *Server) newConn(ctx context.Context, socket net.Conn) *conn {
	if s.ConnContext != nil {
		if ctx = s.ConnContext(ctx, socket); ctx == nil {
			panic("ConnContext returned nil")
		}
	}
	c := &conn{server: s, socket: socket, ctx: ctx, accepted: time.Now(), reader: bufio.NewReader(socket)}
	if !s.track(c) {
		socket.Close()
	}
	c.announce(StateNew)
	return c
}

func (c *conn) announce(state ConnState) {
	if hook := c.server.ConnState; hook != nil {
		hook(c.socket, state)
	}
}

// move fails if the connection is not in the state expected, because the server has closed it.
func (c *conn) move(from, to ConnState) bool { return c.state.CompareAndSwap(int32(from), int32(to)) }

func (c *conn) closeIfIdle() bool {
	if c.move(StateIdle, StateClosed) || time.Since(c.accepted) > newConnGrace && c.move(StateNew, StateClosed) {
		c.socket.Close()
	}
	return c.state.Load() == int32(StateClosed)
}

func (c *conn) isHijacked() bool { return c.state.Load() == int32(StateHijacked) }

func (c *conn) limitRead(deadline time.Time) error {
	if limited := !deadline.IsZero(); c.readLimited.Swap(limited) || limited {
		return c.socket.SetReadDeadline(deadline)
	}
	return nil
}

func (c *conn) limitWrite(deadline time.Time) error {
	if limited := !deadline.IsZero(); c.writeLimited.Swap(limited) || limited {
		return c.socket.SetWriteDeadline(deadline)
	}
	return nil
}

func (c *conn) serve() {
	defer c.finish()
	if addr := c.socket.RemoteAddr(); addr != nil {
		c.remoteAddr = addr.String()
	}
	c.ctx = context.WithValue(c.ctx, LocalAddrContextKey, c.socket.LocalAddr())
	s := c.server
	headerTimeout := cmp.Or(s.ReadHeaderTimeout, s.ReadTimeout)
	for state, patience := StateNew, headerTimeout; ; {
		c.limitRead(after(patience))
		if c.awaitInput() != nil || !c.move(state, StateActive) {
			return
		}
		c.announce(StateActive)
		if state != StateNew {
			c.limitRead(after(headerTimeout))
		}
		if !c.serveRequest() || !s.keepsAlive() {
			return
		}
		state, patience = StateIdle, cmp.Or(s.IdleTimeout, s.ReadTimeout)
		c.state.Store(int32(state))
		c.announce(state)
	}
}

// finish ends the connection, and keeps a handler's panic from ending the program.
func (c *conn) finish() {
	if cause := recover(); cause != nil && cause != ErrAbortHandler {
		stack := make([]byte, 64<<10)
		c.server.logf("http: panic serving %v: %v\n%s", c.remoteAddr, cause, stack[:runtime.Stack(stack, false)])
	}
	if c.reminder != nil {
		c.reminder.Stop()
	}
	if !c.isHijacked() {
		if c.writer != nil {
			c.writer.Flush()
		}
		c.socket.Close()
		c.state.Store(int32(StateClosed))
		c.server.forget(c)
		c.announce(StateClosed)
	}
}

// awaitInput waits until a byte is buffered, joining any wait that is already under way.
func (c *conn) awaitInput() error {
	if arrival := c.arrival; arrival != nil {
		c.arrival = nil
		return <-arrival
	}
	_, err := c.reader.Peek(1)
	return err
}

// serveRequest reports whether another may follow.
func (c *conn) serveRequest() bool {
	bodyDeadline := after(c.server.ReadTimeout)
	r, err := c.readRequest()
	c.limitWrite(after(c.server.WriteTimeout))
	if err != nil {
		c.refuse(err)
		return false
	}
	if isEmpty(r.Body) {
		bodyDeadline = time.Time{}
	}
	c.limitRead(bodyDeadline)
	if c.writer == nil {
		c.writer = bufio.NewWriter(c.socket)
	}
	w := newReply(c, r)
	if r.Header.first("Expect") != "" && !r.Header.lists("Expect", "100-continue") {
		w.last = true
		w.WriteHeader(StatusExpectationFailed)
	} else {
		w.run(c.server.handlerFor(r))
	}
	if c.isHijacked() {
		return false
	}
	return w.finish()
}

func (c *conn) readRequest() (*Request, error) {
	// Old clients send a line ending after a body.
	for range 4 {
		if next, err := c.reader.Peek(1); err != nil || next[0] != '\r' && next[0] != '\n' {
			break
		}
		c.reader.Discard(1)
	}
	limit := c.server.MaxHeaderBytes
	if limit <= 0 {
		limit = DefaultMaxHeaderBytes
	}
	r, spaced, err := readRequest(c.reader, min(limit, 1<<40)+headerSlack)
	switch {
	case err != nil:
		return nil, err
	case r.ProtoMajor != 1:
		return nil, &refusal{StatusHTTPVersionNotSupported, "unsupported protocol version"}
	case !r.Header.has("Host") && r.ProtoMinor > 0 && r.Method != MethodConnect:
		return nil, &refusal{StatusBadRequest, "missing required Host header"}
	case !isHost(r.Header.first("Host")):
		return nil, &refusal{StatusBadRequest, "malformed Host header"}
	case spaced:
		return nil, &refusal{StatusBadRequest, "invalid header name"}
	}
	delete(r.Header, "Host")
	r.RemoteAddr = c.remoteAddr
	return r, nil
}

// refuse answers a request that could not be read, without repeating any of it.
func (c *conn) refuse(cause error) {
	answer, isRefusal := cause.(*refusal)
	_, isBadEncoding := cause.(unsupportedEncoding)
	_, isBroken := errors.AsType[*net.OpError](cause)
	switch {
	case isBroken || cause == io.EOF:
		return
	case isBadEncoding:
		answer = &refusal{code: StatusNotImplemented}
	case cause == headers.ErrTooLarge:
		answer = &refusal{code: StatusRequestHeaderFieldsTooLarge}
	case !isRefusal:
		answer = &refusal{code: StatusBadRequest}
	}
	text := answer.Error()
	if isBadEncoding {
		text = "Unsupported transfer encoding"
	}
	fmt.Fprintf(c.socket, "HTTP/1.1 %v\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n%s", answer, text)
	c.linger()
}

// linger comes before closing a connection with unread input. The system answers that with a reset,
// which could destroy the response before the peer has read it.
func (c *conn) linger() {
	if half, ok := c.socket.(interface{ CloseWrite() error }); ok && half.CloseWrite() == nil {
		c.limitRead(after(lingerTime))
		io.Copy(io.Discard, c.socket)
	}
}

// hijack hands over the connection, with whatever has been read ahead.
func (c *conn) hijack() (net.Conn, *bufio.ReadWriter) {
	if c.arrival != nil {
		c.limitRead(time.Unix(1, 0))
		c.awaitInput()
	}
	c.socket.SetDeadline(time.Time{})
	c.state.Store(int32(StateHijacked))
	c.server.forget(c)
	c.announce(StateHijacked)
	return c.socket, bufio.NewReadWriter(c.reader, c.writer)
}

// today is the Date header, which is formatted at most once a second.
func (c *conn) today() string {
	if now := time.Now(); now.Unix() != c.dateSecond {
		c.date, c.dateSecond = now.UTC().Format(TimeFormat), now.Unix()
	}
	return c.date
}
