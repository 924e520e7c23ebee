// Package net gives TCP, UDP and Unix stream sockets. A goroutine that waits for one holds no thread.
package net

import (
	"context"
	"errors"
	"internal/oserror"
	"io"
	"os"
	"syscall"
	"time"
)

type Addr interface {
	Network() string
	String() string
}

type Conn interface {
	Read(b []byte) (n int, err error)
	Write(b []byte) (n int, err error)
	Close() error
	LocalAddr() Addr
	RemoteAddr() Addr
	SetDeadline(t time.Time) error
	SetReadDeadline(t time.Time) error
	SetWriteDeadline(t time.Time) error
}

type PacketConn interface {
	ReadFrom(p []byte) (n int, addr Addr, err error)
	WriteTo(p []byte, addr Addr) (n int, err error)
	Close() error
	LocalAddr() Addr
	SetDeadline(t time.Time) error
	SetReadDeadline(t time.Time) error
	SetWriteDeadline(t time.Time) error
}

type Listener interface {
	Accept() (Conn, error)
	Close() error
	Addr() Addr
}

type Error interface {
	error
	Timeout() bool
	Temporary() bool
}

var (
	ErrClosed           error = closedError{}
	ErrWriteToConnected       = errors.New("use of WriteTo with pre-connected connection")

	errMissingAddress = errors.New("missing address")
)

// lasting is embedded by errors that are no timeout and will not pass.
type lasting struct{}

func (lasting) Timeout() bool   { return false }
func (lasting) Temporary() bool { return false }

type closedError struct{ lasting }

func (closedError) Error() string { return "use of closed network connection" }

// An OpError says which operation failed between which addresses.
type OpError struct {
	Op     string
	Net    string
	Source Addr
	Addr   Addr
	Err    error
}

func (e *OpError) Unwrap() error { return e.Err }
func (e *OpError) Timeout() bool { return oserror.IsTimeout(e.Err) }

func (e *OpError) Temporary() bool {
	if call, ok := e.Err.(*os.SyscallError); ok {
		peerGaveUp := call.Err == syscall.ECONNRESET || call.Err == syscall.ECONNABORTED
		return e.Op == "accept" && peerGaveUp || oserror.IsTemporary(call.Err)
	}
	return oserror.IsTemporary(e.Err)
}

func (e *OpError) Error() string {
	if e == nil {
		return "<nil>"
	}
	text, joint := e.Op, " "
	if e.Net != "" {
		text += " " + e.Net
	}
	if e.Source != nil {
		text, joint = text+" "+e.Source.String(), "->"
	}
	if e.Addr != nil {
		text += joint + e.Addr.String()
	}
	return text + ": " + e.Err.Error()
}

type AddrError struct {
	Err  string
	Addr string
}

func (e *AddrError) Timeout() bool   { return false }
func (e *AddrError) Temporary() bool { return false }

func (e *AddrError) Error() string {
	if e.Addr == "" {
		return e.Err
	}
	return "address " + e.Addr + ": " + e.Err
}

type ParseError struct {
	Type string
	Text string
}

func (e *ParseError) Error() string   { return "invalid " + e.Type + ": " + e.Text }
func (e *ParseError) Timeout() bool   { return false }
func (e *ParseError) Temporary() bool { return false }

type UnknownNetworkError string

func (e UnknownNetworkError) Error() string   { return "unknown network " + string(e) }
func (e UnknownNetworkError) Timeout() bool   { return false }
func (e UnknownNetworkError) Temporary() bool { return false }

type InvalidAddrError string

func (e InvalidAddrError) Error() string   { return string(e) }
func (e InvalidAddrError) Timeout() bool   { return false }
func (e InvalidAddrError) Temporary() bool { return false }

// A contextError is the end of a context, in this package's words.
type contextError struct{ cause error }

func (e contextError) Is(target error) bool { return target == e.cause }
func (e contextError) Timeout() bool        { return e.cause == context.DeadlineExceeded }
func (e contextError) Temporary() bool      { return e.Timeout() }

func (e contextError) Error() string {
	if e.Timeout() {
		return "i/o timeout"
	}
	return "operation was canceled"
}

// Buffers are runs of bytes that are read or written as one. Doing so consumes them.
type Buffers [][]byte

func (v *Buffers) Read(p []byte) (n int, err error) {
	for len(*v) > 0 && n < len(p) {
		copied := copy(p[n:], (*v)[0])
		n += copied
		v.consume(copied)
	}
	if len(*v) == 0 {
		err = io.EOF
	}
	return n, err
}

func (v *Buffers) WriteTo(w io.Writer) (n int64, err error) {
	for len(*v) > 0 && err == nil {
		var put int
		put, err = w.Write((*v)[0])
		n += int64(put)
		v.consume(put)
	}
	return n, err
}

func (v *Buffers) consume(n int) {
	if (*v)[0] = (*v)[0][n:]; len((*v)[0]) == 0 {
		*v = (*v)[1:]
	}
}
