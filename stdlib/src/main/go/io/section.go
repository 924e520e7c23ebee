package io

import "errors"

const largestOffset = 1<<63 - 1

// seekTarget is where a Seek lands in a stream that stands at position; a negative size is unknown.
func seekTarget(offset int64, whence int, position, size int64) (int64, error) {
	switch {
	case whence == SeekCurrent:
		offset += position
	case whence == SeekEnd && size >= 0:
		offset += size
	case whence != SeekStart:
		return 0, errors.New("Seek: invalid whence")
	}
	if offset < 0 {
		return 0, errInvalidOffset()
	}
	return offset, nil
}

func errInvalidOffset() error { return errors.New("Seek: invalid offset") }

// A SectionReader is a window on a ReaderAt.
type SectionReader struct {
	outer    ReaderAt
	start    int64
	asked    int64 // the size given, which size cuts short where it would overflow
	size     int64
	position int64 // counted from start
}

func NewSectionReader(r ReaderAt, off int64, n int64) *SectionReader {
	size := n
	if room := largestOffset - max(off, 0); n < 0 || n > room {
		size = room
	}
	return &SectionReader{outer: r, start: off, asked: n, size: size}
}

func (s *SectionReader) Size() int64 { return s.size }

func (s *SectionReader) Outer() (r ReaderAt, off int64, n int64) { return s.outer, s.start, s.asked }

func (s *SectionReader) readWithin(p []byte, off int64) (int, error) {
	if off < 0 || off >= s.size {
		return 0, EOF
	}
	return s.outer.ReadAt(p[:min(int64(len(p)), s.size-off)], s.start+off)
}

func (s *SectionReader) Read(p []byte) (n int, err error) {
	n, err = s.readWithin(p, s.position)
	s.position += int64(n)
	return n, err
}

func (s *SectionReader) ReadAt(p []byte, off int64) (n int, err error) {
	if n, err = s.readWithin(p, off); err == nil && int64(len(p)) > s.size-off {
		err = EOF
	}
	return n, err
}

func (s *SectionReader) Seek(offset int64, whence int) (int64, error) {
	target, err := seekTarget(offset, whence, s.position, s.size)
	if err == nil {
		s.position = target
	}
	return target, err
}

// An OffsetWriter writes to a WriterAt from a given offset on.
type OffsetWriter struct {
	outer    WriterAt
	start    int64
	position int64 // counted from start
}

func NewOffsetWriter(w WriterAt, off int64) *OffsetWriter { return &OffsetWriter{outer: w, start: off} }

func (o *OffsetWriter) Write(p []byte) (n int, err error) {
	n, err = o.WriteAt(p, o.position)
	o.position += int64(n)
	return n, err
}

func (o *OffsetWriter) WriteAt(p []byte, off int64) (n int, err error) {
	if off < 0 {
		return 0, errInvalidOffset()
	}
	return o.outer.WriteAt(p, o.start+off)
}

func (o *OffsetWriter) Seek(offset int64, whence int) (int64, error) {
	target, err := seekTarget(offset, whence, o.position, -1)
	if err == nil {
		o.position = target
	}
	return target, err
}
