package net

import (
	"context"
	"internal/posix"
	"io"
	"strings"
	"sync"
	"syscall"
	"time"
)

type TCPConn struct{ conn }

// newTCPConn sends without delay, and probes an idle peer unless keepAlive is negative.
func newTCPConn(s socket, keepAlive time.Duration) *TCPConn {
	c := &TCPConn{conn{socket: s}}
	c.SetNoDelay(true)
	if keepAlive >= 0 {
		c.SetKeepAlive(true)
		c.SetKeepAlivePeriod(keepAlive)
	}
	return c
}

func (c *TCPConn) CloseRead() error                  { return c.shutDown(shutRead) }
func (c *TCPConn) CloseWrite() error                 { return c.shutDown(shutWrite) }
func (c *TCPConn) SetKeepAlive(keepalive bool) error { return c.setFlag(optionKeepAlive, keepalive) }
func (c *TCPConn) SetNoDelay(noDelay bool) error     { return c.setFlag(optionNoDelay, noDelay) }

// SetLinger with zero makes Close reset the connection. With any other value Close does not wait.
func (c *TCPConn) SetLinger(sec int) error {
	if sec == 0 {
		return c.setOption(optionLinger, 1, 0)
	}
	return c.setOption(optionLinger, 0, 0)
}

// SetKeepAlivePeriod takes zero for 15 seconds.
func (c *TCPConn) SetKeepAlivePeriod(d time.Duration) error {
	if d <= 0 {
		d = 15 * time.Second
	}
	seconds := int((d + time.Second - 1) / time.Second)
	if err := c.setOption(optionKeepIdle, seconds); err != nil {
		return err
	}
	return c.setOption(optionKeepInterval, seconds)
}

func (c *TCPConn) ReadFrom(r io.Reader) (int64, error) { return c.copy("readfrom", &c.conn, r) }
func (c *TCPConn) WriteTo(w io.Writer) (int64, error)  { return c.copy("writeto", w, &c.conn) }

// copy names the connection in an error, whichever side that came from.
func (c *TCPConn) copy(op string, to io.Writer, from io.Reader) (int64, error) {
	n, err := io.Copy(to, from)
	if err != nil && err != io.EOF {
		err = &OpError{op, c.network, c.local, c.remote, err}
	}
	return n, err
}

func DialTCP(network string, laddr, raddr *TCPAddr) (*TCPConn, error) {
	return dialAs[*TCPConn]("tcp", network, laddr, raddr)
}

type UnixConn struct{ conn }

func (c *UnixConn) CloseRead() error  { return c.shutDown(shutRead) }
func (c *UnixConn) CloseWrite() error { return c.shutDown(shutWrite) }

func DialUnix(network string, laddr, raddr *UnixAddr) (*UnixConn, error) {
	return dialAs[*UnixConn]("unix", network, laddr, raddr)
}

// listener is what the two kinds of Listener have in common.
type listener struct{ socket }

func (l *listener) Addr() Addr { return l.local }

func (l *listener) accept() (socket, error) {
	h, peer, result := l.handle.accept()
	if result < 0 {
		return socket{}, l.check("accept", result)
	}
	s := socket{handle: h, network: l.network}
	s.local, s.remote = s.address(false), peer.addr(l.network)
	return s, nil
}

// asInterface keeps a nil pointer from becoming an interface that is not nil.
func asInterface[I any](value I, err error) (I, error) {
	if err != nil {
		var none I
		return none, err
	}
	return value, nil
}

type TCPListener struct {
	listener
	keepAlive time.Duration
}

func ListenTCP(network string, laddr *TCPAddr) (*TCPListener, error) {
	s, err := listenAt("tcp", network, endpointOf(laddr))
	if err != nil {
		return nil, err
	}
	return &TCPListener{listener: listener{s}}, nil
}

func (l *TCPListener) Accept() (Conn, error) { return asInterface[Conn](l.AcceptTCP()) }

func (l *TCPListener) Close() error {
	if l == nil {
		return syscall.EINVAL
	}
	return l.close()
}

func (l *TCPListener) SetDeadline(t time.Time) error {
	if l == nil {
		return syscall.EINVAL
	}
	return l.setDeadline(false, t)
}

func (l *TCPListener) AcceptTCP() (*TCPConn, error) {
	if l == nil {
		return nil, syscall.EINVAL
	}
	s, err := l.accept()
	if err != nil {
		return nil, err
	}
	return newTCPConn(s, l.keepAlive), nil
}

type UnixListener struct {
	listener
	keepFile bool
	unlink   sync.Once
}

func ListenUnix(network string, laddr *UnixAddr) (*UnixListener, error) {
	s, err := listenAt("unix", network, endpointOf(laddr))
	if err != nil {
		return nil, err
	}
	return &UnixListener{listener: listener{s}}, nil
}

func (l *UnixListener) Accept() (Conn, error)        { return asInterface[Conn](l.AcceptUnix()) }
func (l *UnixListener) SetUnlinkOnClose(unlink bool) { l.keepFile = !unlink }

func (l *UnixListener) SetDeadline(t time.Time) error {
	if l == nil {
		return syscall.EINVAL
	}
	return l.setDeadline(false, t)
}

func (l *UnixListener) AcceptUnix() (*UnixConn, error) {
	if l == nil {
		return nil, syscall.EINVAL
	}
	s, err := l.accept()
	if err != nil {
		return nil, err
	}
	s.local = l.local
	return &UnixConn{conn{socket: s}}, nil
}

// Close removes the socket's file too, unless told otherwise.
func (l *UnixListener) Close() error {
	if l == nil {
		return syscall.EINVAL
	}
	if !l.keepFile && l.local != nil && !strings.HasPrefix(l.local.String(), "@") {
		l.unlink.Do(func() { syscall.Unlink(l.local.String()) })
	}
	return l.close()
}

// ListenConfig holds the options for listening.
type ListenConfig struct {
	KeepAlive time.Duration // for accepted connections: zero for 15 seconds, negative for never
}

func Listen(network, address string) (Listener, error) {
	return new(ListenConfig).Listen(context.Background(), network, address)
}

func (lc *ListenConfig) Listen(ctx context.Context, network, address string) (Listener, error) {
	e, err := resolveToListen(ctx, network, address)
	if err != nil {
		return nil, err
	}
	if network == "unix" {
		return asInterface[Listener](ListenUnix(network, &UnixAddr{e.name, network}))
	}
	l, err := ListenTCP(network, &TCPAddr{e.ip, e.port, e.name})
	if err != nil {
		return nil, err
	}
	l.keepAlive = lc.KeepAlive
	return l, nil
}

func resolveToListen(ctx context.Context, network, address string) (*endpoint, error) {
	found, err := resolveSocket(ctx, network, address)
	if err != nil {
		return nil, &OpError{Op: "listen", Net: network, Err: err}
	}
	return found[0], nil
}

// listenAt binds a new socket of the protocol given. A nil endpoint means any address and port.
func listenAt(protocol, network string, e *endpoint) (s socket, err error) {
	kind := listeningSocket
	if protocol == "udp" {
		kind = packetSocket
	}
	switch {
	case protocolOf(network) != protocol:
		err = UnknownNetworkError(network)
	case e == nil && protocol == "unix":
		err = errMissingAddress
	default:
		if e == nil {
			e = &endpoint{}
		}
		if s, err = openSocket(network, kind, e); err == nil {
			err = s.bind(e)
		}
		if err == nil && kind == listeningSocket {
			err = failure("listen", posix.Call(posix.SYS_LISTEN, s.handle.descriptor(), backlog))
		}
	}
	if err != nil {
		s.handle.close()
		return s, &OpError{Op: "listen", Net: network, Addr: e.addr(protocol), Err: err}
	}
	if s.local = e.addr(network); protocol != "unix" || e.name == "" {
		s.local = s.address(false)
	}
	return s, nil
}
