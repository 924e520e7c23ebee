package io

// A LimitedReader reads from R until N more bytes have been read.
type LimitedReader struct {
	R Reader
	N int64
}

func LimitReader(r Reader, n int64) Reader { return &LimitedReader{R: r, N: n} }

func (l *LimitedReader) Read(p []byte) (n int, err error) {
	if l.N <= 0 {
		return 0, EOF
	}
	n, err = l.R.Read(p[:min(int64(len(p)), l.N)])
	l.N -= int64(n)
	return n, err
}

// TeeReader writes to w whatever is read from r.
func TeeReader(r Reader, w Writer) Reader { return &teeReader{source: r, witness: w} }

type teeReader struct {
	source  Reader
	witness Writer
}

func (t *teeReader) Read(p []byte) (int, error) {
	n, readErr := t.source.Read(p)
	if n <= 0 {
		return n, readErr
	}
	if taken, err := t.witness.Write(p[:n]); err != nil {
		return taken, err
	}
	return n, readErr
}

// Discard accepts and forgets everything.
var Discard Writer = discard{}

type discard struct{}

func (discard) Write(p []byte) (int, error)       { return len(p), nil }
func (discard) WriteString(s string) (int, error) { return len(s), nil }

func (discard) ReadFrom(r Reader) (total int64, err error) {
	scratch := make([]byte, 8<<10)
	for err == nil {
		var n int
		n, err = r.Read(scratch)
		total += int64(n)
	}
	return total, unlessEOF(err)
}

// NopCloser gives r a Close that does nothing, and keeps its WriteTo if it has one.
func NopCloser(r Reader) ReadCloser {
	if _, ok := r.(WriterTo); ok {
		return nopCloserWriterTo{r}
	}
	return nopCloser{r}
}

type nopCloser struct{ Reader }

func (nopCloser) Close() error { return nil }

type nopCloserWriterTo struct{ Reader }

func (nopCloserWriterTo) Close() error { return nil }

func (c nopCloserWriterTo) WriteTo(w Writer) (int64, error) { return Copy(w, c.Reader) }

// MultiReader reads each of readers to its end in turn.
func MultiReader(readers ...Reader) Reader {
	return &multiReader{append([]Reader(nil), readers...)}
}

type multiReader struct{ pending []Reader }

func (m *multiReader) dropFirst() {
	m.pending[0] = nil
	m.pending = m.pending[1:]
}

func (m *multiReader) Read(p []byte) (int, error) {
	for len(m.pending) > 0 {
		n, err := m.pending[0].Read(p)
		if err != EOF {
			return n, err
		}
		m.dropFirst()
		if len(m.pending) == 0 {
			return n, EOF
		}
		if n > 0 {
			return n, nil
		}
	}
	return 0, EOF
}

func (m *multiReader) WriteTo(w Writer) (total int64, err error) {
	for len(m.pending) > 0 {
		n, err := Copy(w, m.pending[0])
		total += n
		if err != nil {
			return total, err
		}
		m.dropFirst()
	}
	return total, nil
}

// MultiWriter repeats each write to all of writers, stopping at the first that fails.
func MultiWriter(writers ...Writer) Writer {
	return &multiWriter{append([]Writer(nil), writers...)}
}

type multiWriter struct{ sinks []Writer }

func (m *multiWriter) Write(p []byte) (int, error) {
	for _, sink := range m.sinks {
		if n, err := sink.Write(p); err != nil || n != len(p) {
			return n, orShortWrite(err)
		}
	}
	return len(p), nil
}

func (m *multiWriter) WriteString(s string) (int, error) {
	for _, sink := range m.sinks {
		if n, err := WriteString(sink, s); err != nil || n != len(s) {
			return n, orShortWrite(err)
		}
	}
	return len(s), nil
}

func orShortWrite(err error) error {
	if err == nil {
		return ErrShortWrite
	}
	return err
}
