package http

import (
	"bufio"
	"cmp"
	"net"
	"sync/atomic"
)

// A link is a client's connection. It belongs to one exchange at a time, or else to the pool.
//
// While it is idle a goroutine waits to read it, and so learns if the server hangs up. When it is
// taken again, that same read is the wait for the response.
type link struct {
	transport *Transport
	address   string
	socket    net.Conn
	reader    *bufio.Reader
	writer    *bufio.Writer
	used      bool
	arrival   chan error // gets what that goroutine finds
	closed    atomic.Bool
}

func newLink(t *Transport, address string, socket net.Conn) *link {
	return &link{
		transport: t, address: address, socket: socket, arrival: make(chan error, 1),
		reader: bufio.NewReaderSize(socket, max(t.ReadBufferSize, 4096)),
		writer: bufio.NewWriterSize(socket, t.WriteBufferSize),
	}
}

func (l *link) close() {
	if !l.closed.Swap(true) {
		l.socket.Close()
		l.transport.pool.vacate(l.address)
	}
}

// rest returns the link to the pool.
func (l *link) rest() {
	t := l.transport
	l.used = true
	l.socket.SetReadDeadline(after(t.IdleConnTimeout))
	surplus := t.pool.put(l, cmp.Or(t.MaxIdleConnsPerHost, DefaultMaxIdleConnsPerHost), t.MaxIdleConns)
	if surplus != nil {
		surplus.close()
	}
	if surplus != l {
		go func() {
			_, err := l.reader.Peek(1)
			if t.pool.withdraw(l) {
				l.close()
			}
			l.arrival <- err
		}()
	}
}
