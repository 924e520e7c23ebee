package strings

import (
	"internal/rawtext"
	"unicode/utf8"
)

// Builder gathers a string without copying it at the end. Its zero value is ready, and one that has
// been written to must not be copied.
type Builder struct {
	self *Builder
	// The text is buf[:length]. With the length apart, a write makes no new slice.
	buf    []byte
	length int
}

// String gives the text so far.
func (b *Builder) String() string { return rawtext.View(b.buf[:b.length]) }

// Len gives the number of bytes written.
func (b *Builder) Len() int { return b.length }

// Cap gives the number of bytes written or for which there is room.
func (b *Builder) Cap() int { return len(b.buf) }

// Reset empties b.
func (b *Builder) Reset() { b.self, b.buf, b.length = nil, nil, 0 }

// Grow makes room for n more bytes.
func (b *Builder) Grow(n int) {
	b.claim()
	if n < 0 {
		panic("strings.Builder.Grow: negative count")
	}
	if n > len(b.buf)-b.length {
		roomy := append([]byte(nil), make([]byte, 2*len(b.buf)+n)...)
		copy(roomy, b.buf[:b.length])
		b.buf = roomy[:cap(roomy)]
	}
}

// Write adds p. Like the other writes, it never fails.
func (b *Builder) Write(p []byte) (int, error) { return b.WriteString(rawtext.View(p)) }

// WriteString adds s.
func (b *Builder) WriteString(s string) (int, error) {
	if b.self == b && len(s) <= len(b.buf)-b.length {
		b.length += copy(b.buf[b.length:], s)
	} else {
		b.extend(s)
	}
	return len(s), nil
}

// WriteByte adds c.
func (b *Builder) WriteByte(c byte) error {
	if b.self == b && b.length < len(b.buf) {
		b.buf[b.length] = c
		b.length++
	} else {
		b.extend(string([]byte{c}))
	}
	return nil
}

// WriteRune adds the UTF-8 of r, and gives its width.
func (b *Builder) WriteRune(r rune) (int, error) {
	if uint32(r) < utf8.RuneSelf {
		return 1, b.WriteByte(byte(r))
	}
	return b.WriteString(string(r))
}

func (b *Builder) extend(s string) {
	b.claim()
	text := append(b.buf[:b.length], s...)
	b.buf, b.length = text[:cap(text)], len(text)
}

// claim refuses a copy, whose writes would change strings that the original has given out.
func (b *Builder) claim() {
	if b.self != nil && b.self != b {
		panic("strings: illegal use of non-zero Builder copied by value")
	}
	b.self = b
}
