package strings

import (
	"internal/cursor"
	"io"
)

const readerName, readerText = "strings.Reader", "string"

// Reader reads a string, by the methods of package io's interfaces. Its zero value reads "".
type Reader struct{ c cursor.Cursor }

// NewReader gives a Reader at the start of s.
func NewReader(s string) *Reader {
	r := &Reader{}
	r.Reset(s)
	return r
}

// Reset moves r to the start of s.
func (r *Reader) Reset(s string) { r.c.Reset(s) }

// Len gives the number of unread bytes.
func (r *Reader) Len() int { return r.c.Len() }

// Size gives the length of the whole string.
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
	return r.c.Drain(func(rest string) (int, error) { return io.WriteString(w, rest) })
}
