package bufio

import (
	"io"
	"unicode/utf8"
)

// A Writer collects bytes until it is full or flushed. After one error it accepts nothing more.
type Writer struct {
	sink    io.Writer
	buf     []byte
	used    int
	failure error
}

func NewWriter(w io.Writer) *Writer { return NewWriterSize(w, defaultSize) }

// NewWriterSize returns w itself, if that is a Writer with enough room.
func NewWriterSize(w io.Writer, size int) *Writer {
	if b, ok := w.(*Writer); ok && b.Size() >= size {
		return b
	}
	if size <= 0 {
		size = defaultSize
	}
	return &Writer{sink: w, buf: make([]byte, size)}
}

func (b *Writer) Size() int      { return len(b.buf) }
func (b *Writer) Buffered() int  { return b.used }
func (b *Writer) Available() int { return len(b.buf) - b.used }

// AvailableBuffer is an empty slice over the free room, to append to and then pass to Write.
func (b *Writer) AvailableBuffer() []byte { return b.buf[b.used:b.used] }

// Reset drops what is buffered and any error, and turns to w.
func (b *Writer) Reset(w io.Writer) {
	if w == io.Writer(b) {
		return
	}
	if b.buf == nil {
		b.buf = make([]byte, defaultSize)
	}
	b.sink, b.used, b.failure = w, 0, nil
}

func (b *Writer) Flush() error {
	if b.failure != nil || b.used == 0 {
		return b.failure
	}
	put, err := b.sink.Write(b.buf[:b.used])
	if put >= b.used {
		b.used = 0
	} else if b.used = copy(b.buf, b.buf[max(put, 0):b.used]); err == nil {
		err = io.ErrShortWrite
	}
	b.failure = err
	return err
}

func (b *Writer) Write(p []byte) (nn int, err error) {
	for b.failure == nil {
		var put int
		if len(p) <= b.Available() {
			b.used += copy(b.buf[b.used:], p)
			return nn + len(p), nil
		} else if b.used == 0 { // The buffer would only add a copy.
			put, b.failure = b.sink.Write(p)
		} else {
			put = copy(b.buf[b.used:], p)
			b.used += put
			b.Flush()
		}
		nn, p = nn+put, p[put:]
	}
	return nn, b.failure
}

func (b *Writer) WriteString(s string) (int, error) {
	written := 0
	for b.failure == nil {
		if len(s) <= b.Available() {
			b.used += copy(b.buf[b.used:], s)
			return written + len(s), nil
		}
		var put int
		if direct, ok := b.sink.(io.StringWriter); ok && b.used == 0 {
			put, b.failure = direct.WriteString(s)
		} else {
			put = copy(b.buf[b.used:], s)
			b.used += put
			b.Flush()
		}
		written, s = written+put, s[put:]
	}
	return written, b.failure
}

func (b *Writer) WriteByte(c byte) error {
	if b.used == len(b.buf) {
		b.Flush()
	}
	if b.failure == nil {
		b.buf[b.used] = c
		b.used++
	}
	return b.failure
}

// WriteRune keeps the bytes of r in one write to the sink, if the buffer can hold them.
func (b *Writer) WriteRune(r rune) (size int, err error) {
	if uint32(r) < utf8.RuneSelf {
		if err := b.WriteByte(byte(r)); err != nil {
			return 0, err
		}
		return 1, nil
	}
	if b.Available() < utf8.UTFMax {
		b.Flush()
	}
	return b.WriteString(string(r))
}

// ReadFrom leaves the work to the sink, if that can do it, once the buffer is empty.
func (b *Writer) ReadFrom(r io.Reader) (n int64, err error) {
	direct, _ := b.sink.(io.ReaderFrom)
	for idle := 0; err == nil && b.failure == nil; {
		if direct != nil && b.used == 0 {
			var rest int64
			rest, b.failure = direct.ReadFrom(r)
			return n + rest, b.failure
		}
		var got int
		if b.Available() > 0 {
			got, err = r.Read(b.buf[b.used:])
		}
		b.used += got
		n += int64(got)
		if b.Available() == 0 {
			b.Flush()
		}
		if got > 0 {
			idle = 0
		} else if idle++; idle == patience {
			return n, io.ErrNoProgress
		}
	}
	if err == nil || err == io.EOF {
		err = b.failure
	}
	return n, err
}

// A ReadWriter is a Reader and a Writer in one value.
type ReadWriter struct {
	*Reader
	*Writer
}

func NewReadWriter(r *Reader, w *Writer) *ReadWriter { return &ReadWriter{r, w} }
