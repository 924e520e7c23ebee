package net

import (
	"internal/posix"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const again = -int(syscall.EAGAIN)

// A socket is what connections and listeners have in common.
type socket struct {
	handle        handle
	network       string
	local, remote Addr // remote is nil unless connected
}

// openSocket makes a socket that suits the endpoint to which it will be bound or connected.
func openSocket(network string, kind int, e *endpoint) (socket, error) {
	family := eitherIP
	if network == "unix" {
		family = unixFamily
	} else if network[len(network)-1] == '4' || e.ip.To4() != nil && !e.ip.IsUnspecified() {
		family = onlyIPv4
	}
	h, result := sysOpen(kind, family)
	return socket{handle: h, network: network}, failure("socket", result)
}

func (s *socket) bind(e *endpoint) error {
	return failure("bind", sysBind(s.handle, e.ip, e.port, e.name))
}

func (s *socket) address(remote bool) Addr {
	ip, port, name := sysAddress(s.handle, remote)
	return (&endpoint{ip, port, name}).addr(s.network)
}

// refuseItself fails if the system gave the socket the very port that it dialled. Nothing listens
// there, but TCP then connects the socket to itself.
func (s *socket) refuseItself() error {
	ip, port, _ := sysAddress(s.handle, false)
	peerIP, peerPort, _ := sysAddress(s.handle, true)
	if port == peerPort && ip.Equal(peerIP) {
		return failure("connect", -int(syscall.ECONNREFUSED))
	}
	return nil
}

// failure is the error in the result of a native, if any.
func failure(call string, result int) error {
	switch {
	case result >= 0:
		return nil
	case result == -posix.Closed:
		return ErrClosed
	case result == -posix.Expired:
		return os.ErrDeadlineExceeded
	}
	return os.NewSyscallError(call, syscall.Errno(-result))
}

// check is failure, with the socket's addresses.
func (s *socket) check(op string, result int) error {
	switch {
	case result >= 0:
		return nil
	case s.handle == nil:
		return syscall.EINVAL
	case s.remote == nil || op == "set":
		return &OpError{op, s.network, nil, s.local, failure(op, result)}
	}
	return &OpError{op, s.network, s.local, s.remote, failure(op, result)}
}

func (s *socket) close() error { return s.check("close", sysClose(s.handle)) }

func (s *socket) setOption(option, value int) error {
	return s.check("set", sysSetOption(s.handle, option, value))
}

func (s *socket) setFlag(option int, on bool) error {
	if on {
		return s.setOption(option, 1)
	}
	return s.setOption(option, 0)
}

func (s *socket) setDeadline(write bool, t time.Time) error {
	wait := time.Duration(1<<63 - 1)
	if !t.IsZero() {
		wait = time.Until(t)
	}
	return s.check("set", sysSetDeadline(s.handle, write, int64(wait)))
}

// conn is the Conn within each kind of connection.
type conn struct {
	socket
	writing  sync.Mutex // keeps the parts of one Write together
	wasReset atomic.Bool
}

func (c *conn) Read(b []byte) (int, error) {
	n := sysRead(c.handle, b)
	for ; n == again; n = sysRead(c.handle, b) {
		sysAwait(c.handle, canRead)
	}
	posix.Received()
	// The system reports a reset once, and then the end. The JDK repeats it.
	if n == -int(syscall.ECONNRESET) && c.wasReset.Swap(true) {
		n = 0
	}
	if n == 0 && len(b) > 0 {
		return 0, io.EOF
	}
	return max(n, 0), c.check("read", n)
}

func (c *conn) Write(b []byte) (n int, err error) {
	posix.Sending()
	c.writing.Lock()
	for {
		put := sysWrite(c.handle, b[n:])
		if put == again {
			sysAwait(c.handle, canWrite)
		} else if n += max(put, 0); put < 0 || n == len(b) {
			c.writing.Unlock()
			return n, c.check("write", put)
		}
	}
}

// Close wakes whoever waits to read or write.
func (c *conn) Close() error                       { return c.close() }
func (c *conn) LocalAddr() Addr                    { return c.local }
func (c *conn) RemoteAddr() Addr                   { return c.remote }
func (c *conn) SetReadBuffer(bytes int) error      { return c.setOption(optionReadBuffer, bytes) }
func (c *conn) SetWriteBuffer(bytes int) error     { return c.setOption(optionWriteBuffer, bytes) }
func (c *conn) SetReadDeadline(t time.Time) error  { return c.setDeadline(false, t) }
func (c *conn) SetWriteDeadline(t time.Time) error { return c.setDeadline(true, t) }

func (c *conn) SetDeadline(t time.Time) error {
	c.setDeadline(false, t)
	return c.setDeadline(true, t)
}
