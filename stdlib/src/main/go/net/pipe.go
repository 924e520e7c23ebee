package net

import (
	"io"
	"os"
	"sync"
	"time"
)

// Pipe returns the two ends of a connection in memory. It has no buffer: a Write waits for Reads.
func Pipe() (Conn, Conn) {
	a, b := newPipeEnd(), newPipeEnd()
	a.peer, b.peer = b, a
	return a, b
}

type pipe struct {
	peer    *pipe
	offers  chan []byte // from this end's writer
	taken   chan int    // how much of an offer was read
	writing sync.Mutex
	closed  chan struct{}
	closing sync.Once

	readAlarm, writeAlarm alarm
}

func newPipeEnd() *pipe {
	return &pipe{offers: make(chan []byte), taken: make(chan int), closed: make(chan struct{})}
}

func hasFired(event <-chan struct{}) bool {
	select {
	case <-event:
		return true
	default:
		return false
	}
}

// obstacle is why a read or a write cannot go on, if anything.
func (p *pipe) obstacle(op string, deadline *alarm, peerClosed error) error {
	switch {
	case hasFired(p.closed):
		return io.ErrClosedPipe
	case hasFired(p.peer.closed):
		return peerClosed
	case hasFired(deadline.rung()):
		return &OpError{Op: op, Net: "pipe", Err: os.ErrDeadlineExceeded}
	}
	return nil
}

func (p *pipe) Read(b []byte) (int, error) {
	for {
		if err := p.obstacle("read", &p.readAlarm, io.EOF); err != nil {
			return 0, err
		}
		select {
		case offer := <-p.peer.offers:
			n := copy(b, offer)
			p.peer.taken <- n
			return n, nil
		case <-p.closed:
		case <-p.peer.closed:
		case <-p.readAlarm.rung():
		}
	}
}

func (p *pipe) Write(b []byte) (n int, err error) {
	p.writing.Lock()
	defer p.writing.Unlock()
	for {
		if err := p.obstacle("write", &p.writeAlarm, io.ErrClosedPipe); err != nil {
			return n, err
		}
		select {
		case p.offers <- b[n:]:
			if n += <-p.taken; n == len(b) {
				return n, nil
			}
		case <-p.closed:
		case <-p.peer.closed:
		case <-p.writeAlarm.rung():
		}
	}
}

func (p *pipe) Close() error {
	p.closing.Do(func() { close(p.closed) })
	return nil
}

func (p *pipe) LocalAddr() Addr                    { return pipeAddr{} }
func (p *pipe) RemoteAddr() Addr                   { return pipeAddr{} }
func (p *pipe) SetDeadline(t time.Time) error      { return p.setAlarms(t, &p.readAlarm, &p.writeAlarm) }
func (p *pipe) SetReadDeadline(t time.Time) error  { return p.setAlarms(t, &p.readAlarm) }
func (p *pipe) SetWriteDeadline(t time.Time) error { return p.setAlarms(t, &p.writeAlarm) }

func (p *pipe) setAlarms(t time.Time, alarms ...*alarm) error {
	if hasFired(p.closed) || hasFired(p.peer.closed) {
		return io.ErrClosedPipe
	}
	for _, a := range alarms {
		a.set(t)
	}
	return nil
}

type pipeAddr struct{}

func (pipeAddr) Network() string { return "pipe" }
func (pipeAddr) String() string  { return "pipe" }

// An alarm is a deadline that can be moved while somebody waits for it.
type alarm struct {
	mutex   sync.Mutex
	bell    chan struct{} // closed while the deadline is past
	timer   *time.Timer
	setting int // counts the calls of set, so that the timer of an earlier one does nothing
}

func (a *alarm) rung() <-chan struct{} {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.bell == nil {
		a.bell = make(chan struct{})
	}
	return a.bell
}

func (a *alarm) set(t time.Time) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.timer != nil {
		a.timer.Stop()
	}
	if a.bell == nil || hasFired(a.bell) {
		a.bell = make(chan struct{})
	}
	a.setting++
	setting := a.setting
	if t.IsZero() {
		return
	}
	if wait := time.Until(t); wait <= 0 {
		close(a.bell)
	} else {
		a.timer = time.AfterFunc(wait, func() {
			a.mutex.Lock()
			defer a.mutex.Unlock()
			if a.setting == setting {
				close(a.bell)
			}
		})
	}
}
