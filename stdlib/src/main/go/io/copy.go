package io

import "errors"

const copyChunk = 32 << 10

// WriteString writes s, without converting it if w takes strings.
func WriteString(w Writer, s string) (n int, err error) {
	if direct, ok := w.(StringWriter); ok {
		return direct.WriteString(s)
	}
	return w.Write([]byte(s))
}

// ReadAtLeast reads until buf holds min bytes. An end after some but too few is ErrUnexpectedEOF.
func ReadAtLeast(r Reader, buf []byte, min int) (n int, err error) {
	if min > len(buf) {
		return 0, ErrShortBuffer
	}
	for n < min {
		got, err := r.Read(buf[n:])
		n += got
		switch {
		case err == nil || n >= min:
		case err == EOF && n > 0:
			return n, ErrUnexpectedEOF
		default:
			return n, err
		}
	}
	return n, nil
}

// ReadFull fills buf.
func ReadFull(r Reader, buf []byte) (n int, err error) { return ReadAtLeast(r, buf, len(buf)) }

// ReadAll reads to the end, which is not an error.
func ReadAll(r Reader) ([]byte, error) {
	data := make([]byte, 512)
	filled := 0
	for {
		n, err := r.Read(data[filled:])
		filled += n
		if err != nil {
			return data[:filled], unlessEOF(err)
		}
		if filled == len(data) {
			larger := make([]byte, 2*filled)
			copy(larger, data)
			data = larger
		}
	}
}

func unlessEOF(err error) error {
	if err == EOF {
		return nil
	}
	return err
}

// Copy moves the rest of src to dst.
func Copy(dst Writer, src Reader) (written int64, err error) { return CopyBuffer(dst, src, nil) }

// CopyN moves n bytes, or returns the reason for moving fewer.
func CopyN(dst Writer, src Reader, n int64) (written int64, err error) {
	written, err = Copy(dst, &LimitedReader{src, n})
	switch {
	case written == n:
		err = nil
	case written < n && err == nil:
		err = EOF
	}
	return written, err
}

// CopyBuffer is Copy through buf, which is left unused if either side can do the copying itself.
func CopyBuffer(dst Writer, src Reader, buf []byte) (written int64, err error) {
	if buf != nil && len(buf) == 0 {
		panic("empty buffer in CopyBuffer")
	}
	if source, ok := src.(WriterTo); ok {
		return source.WriteTo(dst)
	}
	if sink, ok := dst.(ReaderFrom); ok {
		return sink.ReadFrom(src)
	}
	if buf == nil {
		size := int64(copyChunk)
		if limited, ok := src.(*LimitedReader); ok {
			size = max(1, min(size, limited.N))
		}
		buf = make([]byte, size)
	}
	for err == nil {
		var n int
		if n, err = src.Read(buf); n > 0 {
			taken, writeErr := writeChecked(dst, buf[:n])
			written += int64(taken)
			if writeErr != nil {
				return written, writeErr
			}
		}
	}
	return written, unlessEOF(err)
}

// writeChecked holds w to the contract of Writer: a sane count, and an error if it is short.
func writeChecked(w Writer, p []byte) (int, error) {
	n, err := w.Write(p)
	sane := 0 <= n && n <= len(p)
	if !sane {
		n = 0
	}
	switch {
	case err != nil:
	case !sane:
		err = errors.New("invalid write result")
	case n < len(p):
		err = ErrShortWrite
	}
	return n, err
}
