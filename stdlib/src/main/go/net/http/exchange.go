package http

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"internal/headers"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	defaultMaxResponseHeaderBytes = 10 << 20

	// sendingGrace is how long a finished response waits for its request's writer to report.
	sendingGrace = 50 * time.Millisecond
)

// An exchange is one request and its response, from the first byte sent to the last one read.
type exchange struct {
	link    *link
	request *Request
	sent    chan error  // gets the outcome of sending
	invited chan bool   // if the body waits for "100 Continue": gets whether to send it
	unwatch func() bool // stops the context from aborting; false if it is too late
	ended   atomic.Bool

	mutex    sync.Mutex
	aborted  error // why the connection was closed under the exchange, if it was
	answered bool
	patience *time.Timer // for ResponseHeaderTimeout
}

// exchange sends a request, and closes content. If it fails, answered says whether anything but
// the loss of the connection was the reason.
func (l *link) exchange(req *Request, head []byte, content io.ReadCloser) (resp *Response, answered bool, err error) {
	x := &exchange{link: l, request: req, sent: make(chan error, 1)}
	ctx := req.Context()
	x.unwatch = context.AfterFunc(ctx, func() { x.abort(context.Cause(ctx)) })
	if l.used {
		l.socket.SetReadDeadline(time.Time{})
	}
	if content == nil {
		x.send(head, nil)
	} else {
		if l.transport.ExpectContinueTimeout > 0 && req.Header.lists("Expect", "100-continue") {
			x.invited = make(chan bool, 1)
		}
		go x.send(head, content) // The server may answer before it has read the body.
	}
	if answered, err = x.awaitAnswer(); answered {
		resp, err = x.readHead()
	}
	x.endWait()
	x.invite(err == nil && !resp.Close && !req.Close) // A connection that goes on is owed the body.
	if err != nil {
		x.end(false)
		return nil, answered || x.explain(nil) != nil, x.explain(err)
	}
	x.adopt(resp)
	return resp, true, nil
}

func (x *exchange) abort(cause error) {
	x.mutex.Lock()
	x.aborted = cmp.Or(x.aborted, cause)
	x.mutex.Unlock()
	x.link.close()
}

// explain prefers the reason for an abort to the error that came of it.
func (x *exchange) explain(err error) error {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	return cmp.Or(x.aborted, err)
}

// send leaves a broken connection for the reader to find, as a response may have come first.
func (x *exchange) send(head []byte, content io.ReadCloser) {
	w := x.link.writer
	w.Write(head)
	var err error
	var sourceFailed bool
	if content != nil {
		f := x.request.framing()
		// A body that is not in memory may be waiting for the response.
		if f.length == unknownLength || x.invited != nil || x.request.GetBody == nil {
			w.Flush()
		}
		if !x.awaitInvitation() {
			content.Close()
			x.sent <- errors.New("the body was not wanted")
			return
		}
		source := &notingReader{source: content}
		err = f.writeBody(streaming{w}, source)
		sourceFailed = source.failed
		content.Close()
	}
	if _, broken := w.Write(nil); err != nil && (broken == nil || sourceFailed) {
		x.abort(err)
	}
	x.sent <- cmp.Or(err, w.Flush())
	x.limitWait()
}

// A notingReader tells a failure to read from a failure to write, which a bufio.Writer does not.
type notingReader struct {
	source io.Reader
	failed bool
}

func (r *notingReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	r.failed = err != nil && err != io.EOF
	return n, err
}

// awaitInvitation reports whether to send the body.
func (x *exchange) awaitInvitation() bool {
	if x.invited == nil {
		return true
	}
	select {
	case wanted := <-x.invited:
		return wanted
	case <-time.After(x.link.transport.ExpectContinueTimeout):
		return true
	}
}

// invite has an effect only the first time, and only if the body waits.
func (x *exchange) invite(wanted bool) {
	select {
	case x.invited <- wanted:
	default:
	}
}

// limitWait starts the time that the server has to answer, unless it already has.
func (x *exchange) limitWait() {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if limit := x.link.transport.ResponseHeaderTimeout; limit > 0 && !x.answered {
		x.patience = time.AfterFunc(limit, func() { x.abort(&timeoutError{"net/http: timeout awaiting response headers"}) })
	}
}

func (x *exchange) endWait() {
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if x.answered = true; x.patience != nil {
		x.patience.Stop()
	}
}

// awaitAnswer waits for the first byte of the response.
func (x *exchange) awaitAnswer() (answered bool, err error) {
	l := x.link
	if l.used {
		err = <-l.arrival
	} else {
		_, err = l.reader.Peek(1)
	}
	return err == nil, err
}

// readHead passes over interim responses, which count towards the limit on the head.
func (x *exchange) readHead() (*Response, error) {
	limit := cmp.Or(max(x.link.transport.MaxResponseHeaderBytes, 0), defaultMaxResponseHeaderBytes)
	for left := int(limit); ; {
		resp, err := readResponse(x.link.reader, x.request, &left)
		if err == headers.ErrTooLarge {
			err = fmt.Errorf("net/http: server response headers exceeded %d bytes; aborted", limit)
		}
		if err != nil {
			return nil, fmt.Errorf("net/http: HTTP/1.x transport connection broken: %w", err)
		}
		if resp.StatusCode/100 != 1 || resp.StatusCode == StatusSwitchingProtocols {
			return resp, nil
		}
		if resp.StatusCode == StatusContinue {
			x.invite(true)
		}
	}
}

// adopt makes the end of the body the end of the exchange.
func (x *exchange) adopt(resp *Response) {
	req := x.request
	reusable := resp.StatusCode >= StatusOK && !resp.Close && !req.Close && !req.Header.lists("Connection", "close") && !x.link.transport.DisableKeepAlives
	switch {
	case resp.StatusCode == StatusSwitchingProtocols && resp.Header.asksUpgrade():
		x.unwatch()
		resp.Body = upgraded{x.link}
	case isEmpty(resp.Body):
		x.end(reusable)
	default:
		resp.Body = &responseBody{exchange: x, content: resp.Body, reusable: reusable}
	}
}

// end lets go of the link, once.
func (x *exchange) end(reusable bool) {
	if x.ended.Swap(true) {
		return
	}
	if x.unwatch() && reusable && x.wasSent() && !x.link.closed.Load() && x.link.reader.Buffered() == 0 {
		x.link.rest()
	} else {
		x.link.close()
	}
}

func (x *exchange) wasSent() bool {
	if len(x.sent) > 0 {
		return <-x.sent == nil
	}
	select {
	case err := <-x.sent:
		return err == nil
	case <-time.After(sendingGrace):
		return false
	}
}

type responseBody struct {
	exchange *exchange
	content  io.Reader
	reusable bool
	closed   atomic.Bool
}

var errReadAfterClose = errors.New("http: read on closed response body")

func (b *responseBody) Read(p []byte) (int, error) {
	if b.closed.Load() {
		return 0, errReadAfterClose
	}
	n, err := b.content.Read(p)
	if err != nil {
		b.exchange.end(b.reusable && err == io.EOF)
	}
	if err != nil && err != io.EOF {
		err = b.exchange.explain(err)
	}
	return n, err
}

// Close before the end of the body costs the connection.
func (b *responseBody) Close() error {
	b.closed.Store(true)
	b.exchange.end(false)
	return nil
}

// upgraded is the body of a 101 response: the connection itself, which can be written too.
type upgraded struct{ link *link }

func (u upgraded) Read(p []byte) (int, error)  { return u.link.reader.Read(p) }
func (u upgraded) Write(p []byte) (int, error) { return u.link.socket.Write(p) }

func (u upgraded) Close() error {
	u.link.close()
	return nil
}
