package io

import "sync"

// A pipe has no buffer: a writer offers its slice, and waits until a reader says how much it took.
type pipe struct {
	writing sync.Mutex // keeps each Write in one piece
	offers  chan []byte
	taken   chan int
	broken  chan struct{} // closed when either end is

	mu        sync.Mutex
	readerErr error // why each end was closed; nil while it is open
	writerErr error
}

// A PipeReader is the reading end of a Pipe.
type PipeReader struct{ p *pipe }

// A PipeWriter is the writing end of a Pipe.
type PipeWriter struct{ p *pipe }

// Pipe connects a writer to a reader in memory.
func Pipe() (*PipeReader, *PipeWriter) {
	p := &pipe{offers: make(chan []byte), taken: make(chan int), broken: make(chan struct{})}
	return &PipeReader{p}, &PipeWriter{p}
}

// closeEnd records the first reason given for closing an end.
func (p *pipe) closeEnd(end *error, reason, usual error) error {
	if reason == nil {
		reason = usual
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.readerErr == nil && p.writerErr == nil {
		close(p.broken)
	}
	if *end == nil {
		*end = reason
	}
	return nil
}

// failure is what the user of one end is told, and nil while both are open.
func (p *pipe) failure(own, other *error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if *own != nil {
		return ErrClosedPipe
	}
	return *other
}

func (r *PipeReader) Read(data []byte) (n int, err error) {
	p := r.p
	for {
		if err := p.failure(&p.readerErr, &p.writerErr); err != nil {
			return 0, err
		}
		select {
		case offer := <-p.offers:
			n = copy(data, offer)
			p.taken <- n
			return n, nil
		case <-p.broken:
		}
	}
}

func (r *PipeReader) Close() error { return r.CloseWithError(nil) }

// CloseWithError makes later writes fail with err, or with ErrClosedPipe if it is nil.
func (r *PipeReader) CloseWithError(err error) error {
	return r.p.closeEnd(&r.p.readerErr, err, ErrClosedPipe)
}

func (w *PipeWriter) Write(data []byte) (n int, err error) {
	p := w.p
	p.writing.Lock()
	defer p.writing.Unlock()
	for {
		if err := p.failure(&p.writerErr, &p.readerErr); err != nil {
			return n, err
		}
		select {
		case p.offers <- data[n:]:
			if n += <-p.taken; n == len(data) {
				return n, nil
			}
		case <-p.broken:
		}
	}
}

func (w *PipeWriter) Close() error { return w.CloseWithError(nil) }

// CloseWithError makes later reads fail with err, or with EOF if it is nil.
func (w *PipeWriter) CloseWithError(err error) error {
	return w.p.closeEnd(&w.p.writerErr, err, EOF)
}
