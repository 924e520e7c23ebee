package bufio

import (
	"bytes"
	"errors"
	"io"
	"unicode"
	"unicode/utf8"
)

// MaxScanTokenSize is the most that a Scanner buffers, unless it is told otherwise.
const MaxScanTokenSize = 64 * 1024

var (
	ErrTooLong         = errors.New("bufio.Scanner: token too long")
	ErrNegativeAdvance = errors.New("bufio.Scanner: SplitFunc returns negative advance count")
	ErrAdvanceTooFar   = errors.New("bufio.Scanner: SplitFunc returns advance count beyond input")
	ErrBadReadCount    = errors.New("bufio.Scanner: Read returned impossible count")

	// ErrFinalToken lets a SplitFunc end the scan without an error.
	ErrFinalToken = errors.New("final token")
)

// A SplitFunc says how many bytes of data to consume and which token they make, if any.
type SplitFunc func(data []byte, atEOF bool) (advance int, token []byte, err error)

// A Scanner cuts its input into tokens: lines, unless it is told otherwise.
type Scanner struct {
	source     io.Reader
	split      SplitFunc
	limit      int
	buf        []byte
	start, end int // buf[start:end] has not been consumed
	token      []byte
	failure    error // once it is set, io.EOF included, nothing more is read
	stalls     int   // tokens in a row that consumed nothing at the end of the input
	begun      bool
	finished   bool
}

func NewScanner(r io.Reader) *Scanner {
	return &Scanner{source: r, split: ScanLines, limit: MaxScanTokenSize}
}

// Bytes shows the token, until the next Scan.
func (s *Scanner) Bytes() []byte { return s.token }
func (s *Scanner) Text() string  { return string(s.token) }

// Err is nil at the end of the input.
func (s *Scanner) Err() error {
	if s.failure == io.EOF {
		return nil
	}
	return s.failure
}

// Buffer gives the Scanner its first buffer, and the size up to which that may grow.
func (s *Scanner) Buffer(buf []byte, max int) {
	if s.begun {
		panic("Buffer called after Scan")
	}
	s.buf, s.limit = buf[:cap(buf)], max
}

func (s *Scanner) Split(split SplitFunc) {
	if s.begun {
		panic("Split called after Scan")
	}
	s.split = split
}

// Scan moves to the next token, and reports whether there is one.
func (s *Scanner) Scan() bool {
	s.begun = true
	for !s.finished {
		atEOF := s.failure != nil
		if s.start < s.end || atEOF {
			if found, stop := s.cut(atEOF); found || stop {
				return found
			}
		}
		if atEOF {
			s.start = s.end
			return false
		}
		if !s.makeRoom() {
			return s.fail(ErrTooLong)
		}
		s.read()
	}
	return false
}

// cut offers the buffered bytes to the split function.
func (s *Scanner) cut(atEOF bool) (found, stop bool) {
	advance, token, err := s.split(s.buf[s.start:s.end], atEOF)
	switch {
	case err == ErrFinalToken:
		s.token, s.finished = token, true
		return token != nil, true
	case err != nil:
		return s.fail(err), true
	case advance < 0:
		return s.fail(ErrNegativeAdvance), true
	case advance > s.end-s.start:
		return s.fail(ErrAdvanceTooFar), true
	}
	s.start += advance
	s.token = token
	if advance > 0 || !atEOF {
		s.stalls = 0
	} else if token != nil {
		if s.stalls++; s.stalls > patience {
			panic("bufio.Scan: too many empty tokens without progressing")
		}
	}
	return token != nil, false
}

// fail keeps the first real error. It returns false, for Scan to return.
func (s *Scanner) fail(err error) bool {
	if s.Err() == nil {
		s.failure = err
	}
	return false
}

// makeRoom frees space at the end of the buffer, unless one token fills all that is allowed.
func (s *Scanner) makeRoom() bool {
	rest := s.buf[s.start:s.end]
	if len(rest) == len(s.buf) {
		if len(s.buf) >= s.limit {
			return false
		}
		size := 2 * len(s.buf)
		if size == 0 {
			size = defaultSize
		}
		s.buf = make([]byte, min(size, s.limit))
	} else if s.end < len(s.buf) && s.start <= len(s.buf)/2 {
		return true
	}
	s.start, s.end = 0, copy(s.buf, rest)
	return true
}

func (s *Scanner) read() {
	for range patience + 1 {
		n, err := s.source.Read(s.buf[s.end:])
		if n < 0 || n > len(s.buf)-s.end {
			n, err = 0, ErrBadReadCount
		}
		s.end += n
		if s.failure = err; n > 0 || err != nil {
			return
		}
	}
	s.failure = io.ErrNoProgress
}

func ScanBytes(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	return 1, data[:1], nil
}

// ScanRunes gives the encoding of U+FFFD for each byte that is not UTF-8.
func ScanRunes(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if len(data) == 0 || !atEOF && !utf8.FullRune(data) {
		return 0, nil, nil
	}
	r, size := utf8.DecodeRune(data)
	if r == utf8.RuneError {
		return size, []byte(string(utf8.RuneError)), nil
	}
	return size, data[:size], nil
}

// ScanLines drops each line's ending, of "\n" or "\r\n". The last line needs none.
func ScanLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if end := bytes.IndexByte(data, '\n'); end >= 0 {
		return end + 1, withoutReturn(data[:end]), nil
	}
	if !atEOF || len(data) == 0 {
		return 0, nil, nil
	}
	return len(data), withoutReturn(data), nil
}

// ScanWords gives what lies between white space.
func ScanWords(data []byte, atEOF bool) (advance int, token []byte, err error) {
	start := 0
	for i := 0; i < len(data); {
		if c := data[i]; ' ' < c && c < utf8.RuneSelf {
			i++
			continue
		}
		r, size := utf8.DecodeRune(data[i:])
		if unicode.IsSpace(r) {
			if i > start {
				return i + size, data[start:i], nil
			}
			start += size
		}
		i += size
	}
	if atEOF && start < len(data) {
		return len(data), data[start:], nil
	}
	return start, nil, nil
}
