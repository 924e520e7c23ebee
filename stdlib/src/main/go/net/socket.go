package net

import (
	"internal/posix"
	"io"
	"os"
	"sync"
	"syscall"
	"time"
)

const again = -int(syscall.EAGAIN)

// A socket is what connections and listeners have in common.
type socket struct {
	handle        *handle // nil in a zero value, on which everything fails
	network       string
	local, remote Addr // remote is nil unless connected
}

// openSocket makes a socket that suits the endpoint to which it will be bound or connected.
func openSocket(network string, kind int, e *endpoint) (socket, error) {
	family, version := posix.AF_INET6, network[len(network)-1]
	if network == "unix" {
		family = posix.AF_UNIX
	} else if version == '4' || e.ip.To4() != nil && !e.ip.IsUnspecified() {
		family = posix.AF_INET
	}
	h, result := open(family, kind)
	if result == -int(syscall.EAFNOSUPPORT) && version != '6' && (len(e.ip) == 0 || e.ip.IsUnspecified()) {
		h, result = open(posix.AF_INET, kind)
	}
	if result >= 0 && h.family == posix.AF_INET6 {
		h.setFlag(optionOnlyIPv6, version == '6')
	}
	if result >= 0 && kind == packetSocket {
		h.setFlag(optionBroadcast, true)
	} else if result >= 0 && kind == listeningSocket {
		h.setFlag(optionReuseAddress, true)
	}
	return socket{handle: h, network: network}, failure("socket", result)
}

func (s *socket) bind(e *endpoint) error { return failure("bind", s.handle.callAt(posix.SYS_BIND, e)) }

func (s *socket) address(remote bool) Addr { return s.handle.endpoint(remote).addr(s.network) }

// refuseItself fails if the system gave the socket the very port that it dialled. Nothing listens
// there, but TCP then connects the socket to itself.
func (s *socket) refuseItself() error {
	own, peer := s.handle.endpoint(false), s.handle.endpoint(true)
	if own != nil && peer != nil && own.port == peer.port && own.ip.Equal(peer.ip) {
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

// check is failure, with the socket's addresses. It keeps the socket open until then.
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

func (s *socket) close() error { return s.check("close", s.handle.close()) }

func (s *socket) setOption(option int, values ...int) error {
	return s.check("set", s.handle.setOption(option, values...))
}

func (s *socket) setFlag(option int, on bool) error {
	return s.check("set", s.handle.setFlag(option, on))
}

func (s *socket) shutDown(how int) error {
	result := posix.Call(posix.SYS_SHUTDOWN, s.handle.descriptor(), how)
	if result < 0 && result != -posix.Closed && s.handle != nil {
		return &OpError{"close", s.network, s.local, s.remote, failure("shutdown", result)}
	}
	return s.check("close", result)
}

func (s *socket) setDeadline(write bool, t time.Time) error {
	posix.Turn(s.handle.descriptor())
	wait := time.Duration(posix.Never)
	if !t.IsZero() {
		wait = time.Until(t)
	}
	return s.check("set", posix.SetDeadline(s.handle.descriptor(), write, int64(wait)))
}

// conn is the Conn within each kind of connection.
type conn struct {
	socket
	writing sync.Mutex // keeps the parts of one Write together
}

func (c *conn) Read(b []byte) (int, error) {
	n, _ := c.handle.receive(b, nil)
	if n == 0 && len(b) > 0 {
		return 0, io.EOF
	}
	return max(n, 0), c.check("read", n)
}

func (c *conn) Write(b []byte) (n int, err error) {
	c.writing.Lock()
	for {
		put := c.handle.send(b[n:], nil)
		if n += max(put, 0); put < 0 || n == len(b) {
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
