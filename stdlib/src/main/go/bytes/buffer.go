package bytes

import (
	"errors"
	"io"
	"slices"
	"unicode/utf8"
)

// MinRead is the least room that ReadFrom offers to each Read.
const MinRead = 512

// ErrTooLarge is the panic of a Buffer that is asked for more than any memory holds.
var ErrTooLarge = errors.New("bytes.Buffer: too large")

const (
	firstCapacity = 64
	addressSpace  = 1 << 48
)

// readOp says what can be unread: the width of a rune, or one of these.
type readOp int8

const (
	readNothing readOp = 0
	readBytes   readOp = -1
)

// Buffer is a queue of bytes, empty in its zero value. Its writes never fail, and a slice that it
// gives out is good until it is next changed.
type Buffer struct {
	buf      []byte // the content is buf[off:]
	off      int
	lastRead readOp
}

// NewBuffer gives a Buffer that takes over buf as its content.
func NewBuffer(buf []byte) *Buffer { return &Buffer{buf: buf} }

// NewBufferString gives a Buffer that holds s.
func NewBufferString(s string) *Buffer { return NewBuffer([]byte(s)) }

// Bytes gives the unread content.
func (b *Buffer) Bytes() []byte { return b.buf[b.off:] }

// String gives a copy of the unread content.
func (b *Buffer) String() string {
	if b == nil {
		return "<nil>"
	}
	return string(b.Bytes())
}

// Len gives the number of unread bytes.
func (b *Buffer) Len() int { return len(b.buf) - b.off }

// Cap gives the size of the storage.
func (b *Buffer) Cap() int { return cap(b.buf) }

// Available gives how many more bytes fit after the content.
func (b *Buffer) Available() int { return cap(b.buf) - len(b.buf) }

// AvailableBuffer gives that room as an empty slice, to be appended to and passed to Write.
func (b *Buffer) AvailableBuffer() []byte { return b.buf[len(b.buf):] }

// Reset empties b, which keeps its storage.
func (b *Buffer) Reset() { b.buf, b.off, b.lastRead = b.buf[:0], 0, readNothing }

// Truncate keeps only the first n unread bytes.
func (b *Buffer) Truncate(n int) {
	if n < 0 || n > b.Len() {
		panic("bytes.Buffer: truncation out of range")
	}
	b.buf, b.lastRead = b.buf[:b.off+n], readNothing
	if n == 0 {
		b.Reset()
	}
}

// Grow makes room for n more bytes.
func (b *Buffer) Grow(n int) {
	if n < 0 {
		panic("bytes.Buffer.Grow: negative count")
	}
	if n > b.Available() {
		b.makeRoom(n)
	}
}

// makeRoom slides the content to the front if that leaves half the storage free, so that sliding
// stays rare, and otherwise moves it to storage at least twice as large.
func (b *Buffer) makeRoom(n int) {
	if n > addressSpace {
		panic(ErrTooLarge)
	}
	content, storage := b.Bytes(), b.buf[:0]
	switch needed := len(content) + n; {
	case b.buf == nil && needed <= firstCapacity:
		storage = make([]byte, 0, firstCapacity)
	case needed > b.Cap()/2 && (len(content) > 0 || n > b.Cap()):
		storage = slices.Grow([]byte(nil), max(b.off+needed, 2*(b.Cap()-b.off)))
	}
	b.buf, b.off = append(storage, content...), 0
}

func (b *Buffer) prepareWrite(n int) {
	b.lastRead = readNothing
	b.Grow(n)
}

// Write adds p.
func (b *Buffer) Write(p []byte) (n int, err error) { return b.WriteString(view(p)) }

// WriteString adds s.
func (b *Buffer) WriteString(s string) (n int, err error) {
	b.prepareWrite(len(s))
	b.buf = append(b.buf, s...)
	return len(s), nil
}

// WriteByte adds c.
func (b *Buffer) WriteByte(c byte) error {
	b.prepareWrite(1)
	b.buf = append(b.buf, c)
	return nil
}

// WriteRune adds the UTF-8 of r, and gives its width.
func (b *Buffer) WriteRune(r rune) (n int, err error) {
	if uint32(r) < utf8.RuneSelf {
		return 1, b.WriteByte(byte(r))
	}
	return b.WriteString(string(r))
}

// ReadFrom adds all that r has. Reaching the end of r is no error.
func (b *Buffer) ReadFrom(r io.Reader) (n int64, err error) {
	for err == nil {
		b.prepareWrite(MinRead)
		var count int
		if count, err = r.Read(b.buf[len(b.buf):cap(b.buf)]); count < 0 {
			panic(errors.New("bytes.Buffer: reader returned negative count from Read"))
		}
		b.buf = b.buf[:len(b.buf)+count]
		n += int64(count)
	}
	if err == io.EOF {
		err = nil
	}
	return n, err
}

// WriteTo moves the content to w.
func (b *Buffer) WriteTo(w io.Writer) (n int64, err error) {
	written := 0
	if b.Len() > 0 {
		written, err = w.Write(b.Bytes())
	}
	if written > b.Len() {
		panic("bytes.Buffer.WriteTo: invalid Write count")
	}
	b.off, b.lastRead = b.off+written, readNothing
	if err == nil && b.Len() > 0 {
		err = io.ErrShortWrite
	}
	if err == nil {
		b.Reset()
	}
	return int64(written), err
}

// Next reads up to n bytes, and gives them without a copy.
func (b *Buffer) Next(n int) []byte {
	taken := b.buf[b.off : b.off+min(n, b.Len())]
	b.off, b.lastRead = b.off+len(taken), readBytes
	if len(taken) == 0 {
		b.lastRead = readNothing
	}
	return taken
}

// Peek gives the next n bytes without reading them, or what there is and io.EOF.
func (b *Buffer) Peek(n int) ([]byte, error) {
	if n > b.Len() {
		return b.Bytes(), io.EOF
	}
	return b.Bytes()[:n], nil
}

// isDrained also takes back the storage of a Buffer that has nothing left to read.
func (b *Buffer) isDrained() bool {
	if b.Len() > 0 {
		return false
	}
	b.Reset()
	return true
}

// Read moves as much as fits into p.
func (b *Buffer) Read(p []byte) (n int, err error) {
	if b.isDrained() && len(p) > 0 {
		return 0, io.EOF
	}
	return copy(p, b.Next(len(p))), nil
}

// ReadByte reads one byte.
func (b *Buffer) ReadByte() (byte, error) {
	if b.isDrained() {
		return 0, io.EOF
	}
	b.off, b.lastRead = b.off+1, readBytes
	return b.buf[b.off-1], nil
}

// ReadRune reads one rune.
func (b *Buffer) ReadRune() (r rune, size int, err error) {
	if b.isDrained() {
		return 0, 0, io.EOF
	}
	r, size = utf8.DecodeRune(b.Bytes())
	b.off, b.lastRead = b.off+size, readOp(size)
	return r, size, nil
}

// UnreadByte puts back the last byte of the read just made.
func (b *Buffer) UnreadByte() error {
	if b.lastRead == readNothing {
		return errors.New("bytes.Buffer: UnreadByte: previous operation was not a successful read")
	}
	b.off, b.lastRead = max(b.off-1, 0), readNothing
	return nil
}

// UnreadRune puts back the rune just read by ReadRune.
func (b *Buffer) UnreadRune() error {
	if b.lastRead <= readNothing {
		return errors.New("bytes.Buffer: UnreadRune: previous operation was not a successful ReadRune")
	}
	b.off, b.lastRead = max(b.off-int(b.lastRead), 0), readNothing
	return nil
}

// ReadBytes reads through the first delim. If there is none, it gives the rest and io.EOF.
func (b *Buffer) ReadBytes(delim byte) (line []byte, err error) {
	line, err = b.through(delim)
	return append([]byte(nil), line...), err
}

// ReadString is ReadBytes that gives a string.
func (b *Buffer) ReadString(delim byte) (line string, err error) {
	taken, err := b.through(delim)
	return string(taken), err
}

func (b *Buffer) through(delim byte) ([]byte, error) {
	if at := IndexByte(b.Bytes(), delim); at != -1 {
		return b.Next(at + 1), nil
	}
	return b.Next(b.Len()), io.EOF
}
