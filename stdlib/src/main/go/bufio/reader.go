// Package bufio buffers reading and writing, and cuts input into tokens.
package bufio

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const (
	defaultSize = 4096
	minReadSize = 16

	// patience is how many times in a row a source may give nothing, without an error.
	patience = 100
)

var (
	ErrBufferFull        = errors.New("bufio: buffer full")
	ErrInvalidUnreadByte = errors.New("bufio: invalid use of UnreadByte")
	ErrInvalidUnreadRune = errors.New("bufio: invalid use of UnreadRune")
	ErrNegativeCount     = errors.New("bufio: negative count")
)

// A Reader reads ahead from its source.
type Reader struct {
	source     io.Reader
	buf        []byte
	start, end int   // buf[start:end] has been read from the source and not yet handed out
	failure    error // from the source; reported once, after the bytes before it

	// What can be unread: lastByte if lastSize is not zero, and a rune if lastSize is positive.
	lastSize int
	lastByte byte
}

// notRune is the lastSize after a read of bytes.
const notRune = -1

func NewReader(rd io.Reader) *Reader { return NewReaderSize(rd, defaultSize) }

// NewReaderSize returns rd itself, if that is a Reader with enough room.
func NewReaderSize(rd io.Reader, size int) *Reader {
	if b, ok := rd.(*Reader); ok && b.Size() >= size {
		return b
	}
	return &Reader{source: rd, buf: make([]byte, max(size, minReadSize))}
}

func (b *Reader) Size() int     { return len(b.buf) }
func (b *Reader) Buffered() int { return b.end - b.start }

// Reset drops what is buffered, and turns to r.
func (b *Reader) Reset(r io.Reader) {
	if r == io.Reader(b) {
		return
	}
	if b.buf == nil {
		b.buf = make([]byte, defaultSize)
	}
	*b = Reader{source: r, buf: b.buf}
}

// pull makes one read from the source.
func (b *Reader) pull(into []byte) (n int) {
	if n, b.failure = b.source.Read(into); n < 0 {
		panic(errors.New("bufio: reader returned negative count from Read"))
	}
	return n
}

// gather reads until n bytes are buffered, and reports whether they are.
// It gives up when the buffer is full or the source has failed.
func (b *Reader) gather(n int) bool {
	for idle := 0; b.Buffered() < min(n, len(b.buf)) && b.failure == nil; {
		if b.start > 0 {
			b.start, b.end = 0, copy(b.buf, b.buf[b.start:b.end])
		}
		got := b.pull(b.buf[b.end:])
		b.end += got
		if got > 0 {
			idle = 0
		} else if idle++; idle == patience && b.failure == nil {
			b.failure = io.ErrNoProgress
		}
	}
	return b.Buffered() >= n
}

// shortage explains why gather gave up.
func (b *Reader) shortage() error {
	if b.failure == nil {
		return ErrBufferFull
	}
	return b.takeFailure()
}

func (b *Reader) takeFailure() (err error) {
	err, b.failure = b.failure, nil
	return err
}

// take hands out the next n buffered bytes.
func (b *Reader) take(n int) []byte {
	b.start += n
	if n > 0 {
		b.lastSize, b.lastByte = notRune, b.buf[b.start-1]
	}
	return b.buf[b.start-n : b.start]
}

// Peek shows the next n bytes, until the next read. With fewer, the error says why.
func (b *Reader) Peek(n int) ([]byte, error) {
	if n < 0 {
		return nil, ErrNegativeCount
	}
	b.lastSize = 0
	if b.gather(n) {
		return b.buf[b.start : b.start+n], nil
	}
	if n > len(b.buf) {
		return b.buf[b.start:b.end], ErrBufferFull
	}
	return b.buf[b.start:b.end], b.shortage()
}

func (b *Reader) Discard(n int) (discarded int, err error) {
	if n < 0 {
		return 0, ErrNegativeCount
	}
	for discarded < n {
		b.lastSize = 0
		if !b.gather(1) {
			return discarded, b.shortage()
		}
		step := min(n-discarded, b.Buffered())
		b.start += step
		discarded += step
	}
	return n, nil
}

// Read reads from the source at most once.
func (b *Reader) Read(p []byte) (n int, err error) {
	if b.start == b.end && b.failure == nil && len(p) > 0 {
		if len(p) >= len(b.buf) { // The buffer would only add a copy.
			if n = b.pull(p); n > 0 {
				b.lastSize, b.lastByte = notRune, p[n-1]
			}
			return n, b.takeFailure()
		}
		b.start, b.end = 0, 0
		b.end = b.pull(b.buf)
	}
	if b.start == b.end {
		return 0, b.takeFailure()
	}
	return copy(p, b.take(min(len(p), b.Buffered()))), nil
}

func (b *Reader) ReadByte() (byte, error) {
	if b.start == b.end && !b.gather(1) {
		b.forgetRune()
		return 0, b.shortage()
	}
	b.lastSize, b.lastByte = notRune, b.buf[b.start]
	b.start++
	return b.lastByte, nil
}

func (b *Reader) UnreadByte() error {
	if b.lastSize == 0 || b.start == 0 && b.end > 0 {
		return ErrInvalidUnreadByte
	}
	if b.start == 0 {
		b.start, b.end = 1, 1
	}
	b.start--
	b.buf[b.start], b.lastSize = b.lastByte, 0
	return nil
}

// ReadRune reads one byte of what is not UTF-8, and gives U+FFFD for it.
func (b *Reader) ReadRune() (r rune, size int, err error) {
	if b.start < b.end && b.buf[b.start] < utf8.RuneSelf {
		b.lastSize, b.lastByte = 1, b.buf[b.start]
		b.start++
		return rune(b.lastByte), 1, nil
	}
	for !utf8.FullRune(b.buf[b.start:b.end]) && b.gather(b.Buffered()+1) {
	}
	if b.start == b.end {
		b.forgetRune()
		return 0, 0, b.shortage()
	}
	r, size = utf8.DecodeRune(b.buf[b.start:b.end])
	b.take(size)
	b.lastSize = size
	return r, size, nil
}

// forgetRune leaves only the last byte to be unread.
func (b *Reader) forgetRune() {
	if b.lastSize > 0 {
		b.lastSize = notRune
	}
}

func (b *Reader) UnreadRune() error {
	if b.lastSize <= 0 || b.start < b.lastSize {
		return ErrInvalidUnreadRune
	}
	b.start -= b.lastSize
	b.lastSize = 0
	return nil
}

// ReadSlice reads through the first delim, and shows those bytes until the next read.
// The error is nil only if they end in delim.
func (b *Reader) ReadSlice(delim byte) (line []byte, err error) {
	for searched := 0; ; {
		if i := bytes.IndexByte(b.buf[b.start+searched:b.end], delim); i >= 0 {
			return b.take(searched + i + 1), nil
		}
		if searched = b.Buffered(); !b.gather(searched + 1) {
			return b.take(searched), b.shortage()
		}
	}
}

// ReadLine shows a line without its ending, or a part of one that is too long for the buffer.
func (b *Reader) ReadLine() (line []byte, isPrefix bool, err error) {
	line, err = b.ReadSlice('\n')
	switch {
	case err == nil:
		return withoutReturn(line[:len(line)-1]), false, nil
	case err == ErrBufferFull:
		part := withoutReturn(line) // A return may be half of the ending: keep it for next time.
		b.start -= len(line) - len(part)
		return part, true, nil
	case len(line) == 0:
		return nil, false, err
	}
	return line, false, nil
}

func withoutReturn(line []byte) []byte {
	if n := len(line); n > 0 && line[n-1] == '\r' {
		return line[:n-1]
	}
	return line
}

// ReadBytes is ReadSlice for lines of any length, and returns a copy.
func (b *Reader) ReadBytes(delim byte) ([]byte, error) {
	line := []byte{}
	for {
		part, err := b.ReadSlice(delim)
		if line = append(line, part...); err != ErrBufferFull {
			return line, err
		}
	}
}

func (b *Reader) ReadString(delim byte) (string, error) {
	part, err := b.ReadSlice(delim)
	first := string(part)
	if err != ErrBufferFull {
		return first, err
	}
	rest, err := b.ReadBytes(delim)
	return first + string(rest), err
}

// WriteTo drains the buffer and then the source.
func (b *Reader) WriteTo(w io.Writer) (n int64, err error) {
	b.lastSize = 0
	for {
		if b.start < b.end {
			put, err := w.Write(b.buf[b.start:b.end])
			if put < 0 {
				panic(errors.New("bufio: writer returned negative count from Write"))
			}
			b.start += put
			if n += int64(put); err != nil {
				return n, err
			}
		} else if source, ok := b.source.(io.WriterTo); ok {
			rest, err := source.WriteTo(w)
			return n + rest, err
		} else if sink, ok := w.(io.ReaderFrom); ok {
			rest, err := sink.ReadFrom(b.source)
			return n + rest, err
		} else if !b.gather(1) {
			break
		}
	}
	if err = b.takeFailure(); err == io.EOF {
		err = nil
	}
	return n, err
}
