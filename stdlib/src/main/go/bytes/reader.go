package bytes

import (
	"internal/cursor"
	"io"
)

const readerName, readerText = "bytes.Reader", "slice"

// Reader reads a slice, by the methods of package io's interfaces. Its zero value reads nothing.
type Reader struct {
	c cursor.Cursor // over a view of b
	b []byte
}

// NewReader gives a Reader at the start of b.
func NewReader(b []byte) *Reader {
	r := &Reader{}
	r.Reset(b)
	return r
}

// Reset moves r to the start of b.
func (r *Reader) Reset(b []byte) {
	r.b = b
	r.c.Reset(view(b))
}

// Len gives the number of unread bytes.
func (r *Reader) Len() int { return r.c.Len() }

// Size gives the length of the whole slice.
func (r *Reader) Size() int64 { return r.c.Size() }

func (r *Reader) Read(b []byte) (n int, err error)         { return r.c.Read(b) }
func (r *Reader) ReadByte() (byte, error)                  { return r.c.ReadByte() }
func (r *Reader) ReadRune() (ch rune, size int, err error) { return r.c.ReadRune() }
func (r *Reader) UnreadByte() error                        { return r.c.BackByte(readerName, readerText) }
func (r *Reader) UnreadRune() error                        { return r.c.BackRune(readerName, readerText) }

func (r *Reader) ReadAt(b []byte, off int64) (n int, err error) {
	return r.c.ReadAt(b, off, readerName)
}

func (r *Reader) Seek(offset int64, whence int) (int64, error) {
	return r.c.Move(offset, whence, readerName)
}

func (r *Reader) WriteTo(w io.Writer) (n int64, err error) {
	return r.c.Drain(func(rest string) (int, error) { return w.Write(r.b[len(r.b)-len(rest):]) })
}
