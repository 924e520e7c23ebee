package fmt

import (
	"errors"
	"io"
	"unicode/utf8"
)

const (
	endOfInput = -1
	unlimited  = 1 << 30
)

// scanner is the input of one call, and the ScanState that a Scanner sees. Its first error sticks,
// and from then on the input seems to have ended.
type scanner struct {
	source         io.RuneScanner
	err            error
	ended          bool
	newlineIsSpace bool
	newlineEnds    bool
	width          int // of the directive in hand
	remaining      int // runes that the directive may still read
	token          []byte
}

func newScanner(r io.Reader) *scanner {
	source, ok := r.(io.RuneScanner)
	if !ok {
		source = &byteSource{reader: r}
	}
	return &scanner{source: source, width: unlimited, remaining: unlimited}
}

func (s *scanner) fail(message string) { s.failWith(errors.New(message)) }

func (s *scanner) failWith(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) Read(buf []byte) (n int, err error) {
	return 0, errors.New("ScanState's Read should not be called. Use ReadRune")
}

func (s *scanner) Width() (wid int, ok bool) {
	if s.width == unlimited {
		return 0, false
	}
	return s.width, true
}

func (s *scanner) ReadRune() (r rune, size int, err error) {
	if s.ended || s.remaining <= 0 || s.err != nil {
		return 0, 0, io.EOF
	}
	if r, size, err = s.source.ReadRune(); err == nil {
		s.remaining--
		s.ended = s.newlineEnds && r == '\n'
	} else {
		s.ended = err == io.EOF
	}
	return r, size, err
}

func (s *scanner) UnreadRune() error {
	s.source.UnreadRune()
	s.ended = false
	s.remaining++
	return nil
}

func (s *scanner) SkipSpace() {
	r := s.next()
	for ; isSpace(r); r = s.next() {
		if r == '\n' && !s.newlineIsSpace {
			s.fail("unexpected newline")
		}
	}
	s.back(r)
}

func (s *scanner) Token(skipSpace bool, f func(rune) bool) (token []byte, err error) {
	if skipSpace {
		s.SkipSpace()
	}
	s.token = s.token[:0]
	r := s.next()
	for ; r != endOfInput && (f == nil && !isSpace(r) || f != nil && f(r)); r = s.next() {
		s.token = utf8.AppendRune(s.token, r)
	}
	s.back(r)
	if err, s.err = s.err, nil; err != nil {
		return nil, err
	}
	return s.token, nil
}

// next reads a rune, or gives endOfInput.
func (s *scanner) next() rune {
	r, _, err := s.ReadRune()
	if err == nil {
		return r
	}
	if err != io.EOF {
		s.failWith(err)
	}
	return endOfInput
}

// back undoes the call of next that gave r.
func (s *scanner) back(r rune) {
	if r != endOfInput {
		s.UnreadRune()
	}
}

// skipBlanks skips spaces up to a newline.
func (s *scanner) skipBlanks() {
	r := s.next()
	for r != '\n' && isSpace(r) {
		r = s.next()
	}
	s.back(r)
}

// expectInput fails with io.EOF unless there is more to read.
func (s *scanner) expectInput() bool {
	r := s.next()
	s.back(r)
	if r == endOfInput {
		s.failWith(io.EOF)
	}
	return s.err == nil
}

// accept moves the next rune to the token if it is one of the ASCII characters in set.
func (s *scanner) accept(set string) bool {
	r := s.next()
	if isOneOf(r, set) {
		s.token = append(s.token, byte(r))
		return true
	}
	s.back(r)
	return false
}

// acceptRun accepts as many as it can, and reports whether there was one.
func (s *scanner) acceptRun(set string) bool {
	before := len(s.token)
	for s.accept(set) {
	}
	return len(s.token) > before
}

func isOneOf(r rune, set string) bool {
	for i := range len(set) {
		if rune(set[i]) == r {
			return true
		}
	}
	return false
}

// isSpace is Unicode's White_Space property.
func isSpace(r rune) bool {
	if r < 0x85 {
		return r == ' ' || r >= '\t' && r <= '\r'
	}
	switch r {
	case 0x85, 0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000:
		return true
	}
	return r >= 0x2000 && r <= 0x200a
}

// textSource reads runes from a string.
type textSource struct {
	text         string
	at, previous int
}

func (t *textSource) Read(buf []byte) (int, error) {
	if t.at == len(t.text) {
		return 0, io.EOF
	}
	n := copy(buf, t.text[t.at:])
	t.at += n
	return n, nil
}

func (t *textSource) ReadRune() (r rune, size int, err error) {
	if t.at == len(t.text) {
		return 0, 0, io.EOF
	}
	r, size = utf8.DecodeRuneInString(t.text[t.at:])
	t.previous, t.at = t.at, t.at+size
	return r, size, nil
}

func (t *textSource) UnreadRune() error {
	t.at = t.previous
	return nil
}

// byteSource reads runes a byte at a time, so as to take no more from its reader than it must.
type byteSource struct {
	reader   io.Reader
	held     [utf8.UTFMax]byte // held[:count] starts with the rune last read
	count    int
	consumed int // the size of that rune, or 0 once it has been unread
}

func (b *byteSource) ReadRune() (r rune, size int, err error) {
	b.count, b.consumed = copy(b.held[:], b.held[b.consumed:b.count]), 0
	for !utf8.FullRune(b.held[:b.count]) {
		if _, err = io.ReadFull(b.reader, b.held[b.count:b.count+1]); err == nil {
			b.count++
		} else if err == io.EOF && b.count > 0 {
			break
		} else {
			return 0, 0, err
		}
	}
	r, b.consumed = utf8.DecodeRune(b.held[:b.count])
	return r, b.consumed, nil
}

func (b *byteSource) UnreadRune() error {
	b.consumed = 0
	return nil
}
