// Package cursor is the one implementation of strings.Reader and bytes.Reader.
package cursor

import (
	"errors"
	"io"
	"unicode/utf8"
)

// Cursor is a place in some text. A method that can fail takes its owner's name, for the error.
type Cursor struct {
	text      string
	at        int64 // Seek may put it past the end
	runeWidth int   // of what was just read, if that was a rune; or else 0
}

// Reset starts again with other text.
func (c *Cursor) Reset(text string) { c.text, c.at, c.runeWidth = text, 0, 0 }

// Size gives the length of all the text.
func (c *Cursor) Size() int64 { return int64(len(c.text)) }

// Len gives the length of the unread text.
func (c *Cursor) Len() int { return int(max(c.Size()-c.at, 0)) }

func (c *Cursor) rest() string { return c.text[len(c.text)-c.Len():] }

func (c *Cursor) Read(b []byte) (int, error) {
	if c.Len() == 0 {
		return 0, io.EOF
	}
	n := copy(b, c.rest())
	c.at, c.runeWidth = c.at+int64(n), 0
	return n, nil
}

func (c *Cursor) ReadAt(b []byte, off int64, owner string) (int, error) {
	if off < 0 {
		return 0, errors.New(owner + ".ReadAt: negative offset")
	}
	n := copy(b, c.text[min(off, c.Size()):])
	if n < len(b) || off >= c.Size() {
		return n, io.EOF
	}
	return n, nil
}

func (c *Cursor) ReadByte() (byte, error) {
	c.runeWidth = 0
	if c.Len() == 0 {
		return 0, io.EOF
	}
	c.at++
	return c.text[c.at-1], nil
}

func (c *Cursor) ReadRune() (r rune, size int, err error) {
	r, c.runeWidth = utf8.DecodeRuneInString(c.rest())
	if c.runeWidth == 0 {
		return 0, 0, io.EOF
	}
	c.at += int64(c.runeWidth)
	return r, c.runeWidth, nil
}

// BackByte is UnreadByte. `kind` is what the owner calls its text.
func (c *Cursor) BackByte(owner, kind string) error {
	if c.at == 0 {
		return errors.New(owner + ".UnreadByte: at beginning of " + kind)
	}
	c.at, c.runeWidth = c.at-1, 0
	return nil
}

// BackRune is UnreadRune.
func (c *Cursor) BackRune(owner, kind string) error {
	switch {
	case c.at == 0:
		return errors.New(owner + ".UnreadRune: at beginning of " + kind)
	case c.runeWidth == 0:
		return errors.New(owner + ".UnreadRune: previous operation was not ReadRune")
	}
	c.at, c.runeWidth = c.at-int64(c.runeWidth), 0
	return nil
}

// Move is Seek.
func (c *Cursor) Move(offset int64, whence int, owner string) (int64, error) {
	c.runeWidth = 0
	switch whence {
	case io.SeekCurrent:
		offset += c.at
	case io.SeekEnd:
		offset += c.Size()
	case io.SeekStart:
	default:
		return 0, errors.New(owner + ".Seek: invalid whence")
	}
	if offset < 0 {
		return 0, errors.New(owner + ".Seek: negative position")
	}
	c.at = offset
	return offset, nil
}

// Drain is WriteTo: it gives the unread text to write, and moves past as much as that took.
func (c *Cursor) Drain(write func(rest string) (int, error)) (int64, error) {
	c.runeWidth = 0
	if c.Len() == 0 {
		return 0, nil
	}
	n, err := write(c.rest())
	c.at += int64(n)
	if err == nil && c.Len() > 0 {
		err = io.ErrShortWrite
	}
	return int64(n), err
}
