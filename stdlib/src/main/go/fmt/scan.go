package fmt

import (
	"io"
	"os"
	"unicode/utf8"
)

// Scanner is a value that reads itself from text.
type Scanner interface {
	Scan(state ScanState, verb rune) error
}

// ScanState gives a Scanner its input and the width of its directive.
type ScanState interface {
	ReadRune() (r rune, size int, err error)
	UnreadRune() error
	SkipSpace()
	Token(skipSpace bool, f func(rune) bool) (token []byte, err error)
	Width() (wid int, ok bool)
	Read(buf []byte) (n int, err error)
}

// Scan reads values separated by spaces or newlines from standard input, and counts those stored.
func Scan(a ...any) (n int, err error) { return Fscan(os.Stdin, a...) }

// Scanln is Scan for values that make up one line.
func Scanln(a ...any) (n int, err error) { return Fscanln(os.Stdin, a...) }

// Scanf reads values from standard input as format describes them.
func Scanf(format string, a ...any) (n int, err error) { return Fscanf(os.Stdin, format, a...) }

// Sscan is Scan from a string.
func Sscan(str string, a ...any) (n int, err error) { return Fscan(&textSource{text: str}, a...) }

// Sscanln is Scanln from a string.
func Sscanln(str string, a ...any) (n int, err error) { return Fscanln(&textSource{text: str}, a...) }

// Sscanf is Scanf from a string.
func Sscanf(str string, format string, a ...any) (n int, err error) {
	return Fscanf(&textSource{text: str}, format, a...)
}

// Fscan is Scan from r.
func Fscan(r io.Reader, a ...any) (n int, err error) {
	s := newScanner(r)
	s.newlineIsSpace = true
	n = s.values(a)
	return n, s.err
}

// Fscanln is Scanln from r.
func Fscanln(r io.Reader, a ...any) (n int, err error) {
	s := newScanner(r)
	s.newlineEnds = true
	n = s.values(a)
	if s.err == nil {
		s.skipBlanks()
		if next := s.next(); next != '\n' && next != endOfInput {
			s.fail("expected newline")
		}
	}
	return n, s.err
}

// Fscanf is Scanf from r.
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	s := newScanner(r)
	n = s.formatted(format, a)
	return n, s.err
}

func (s *scanner) values(targets []any) (stored int) {
	for _, target := range targets {
		if s.value(target, 'v'); s.err != nil {
			break
		}
		stored++
	}
	return stored
}

func (s *scanner) formatted(format string, targets []any) (stored int) {
	for format != "" && s.err == nil {
		r, size := utf8.DecodeRuneInString(format)
		switch {
		case isSpace(r):
			format = s.matchSpaces(format)
		case r != '%':
			s.matchRune(r)
			format = format[size:]
		case len(format) == 1:
			s.fail("missing verb: % at end of format string")
		default:
			width, limited, rest := leadingNumber(format[1:])
			verb, size := utf8.DecodeRuneInString(rest)
			if verb != 'c' {
				s.SkipSpace()
			}
			if verb == '%' {
				if r := s.next(); r == endOfInput {
					s.failWith(io.ErrUnexpectedEOF)
				} else if r != '%' {
					s.fail("missing literal %")
				}
			} else if stored == len(targets) {
				s.fail("too few operands for format '%" + rest + "'")
			} else {
				if limited {
					s.width, s.remaining = width, width
				}
				if s.value(targets[stored], verb); s.err == nil {
					stored++
				}
				s.width, s.remaining = unlimited, unlimited
			}
			format = rest[size:]
		}
	}
	if stored < len(targets) {
		s.fail("too many operands")
	}
	return stored
}

func (s *scanner) matchRune(expected rune) {
	if r := s.next(); r == endOfInput {
		s.failWith(io.ErrUnexpectedEOF)
	} else if r != expected {
		s.back(r)
		s.fail("input does not match format")
	}
}

// matchSpaces matches the run of spaces and newlines that starts format, and gives the rest of it.
func (s *scanner) matchSpaces(format string) string {
	afterNewline, endsInBlank := false, false
	for format != "" && s.err == nil {
		r, size := utf8.DecodeRuneInString(format)
		if !isSpace(r) {
			break
		}
		format = format[size:]
		if endsInBlank = r != '\n'; r == '\n' {
			afterNewline = true
			s.skipBlanks()
			if next := s.next(); next != '\n' && next != endOfInput {
				s.fail("newline in format does not match input")
			}
		}
	}
	if endsInBlank && !afterNewline {
		if next := s.next(); next == '\n' {
			s.fail("newline in input does not match format")
		} else if next != endOfInput && !isSpace(next) {
			s.fail("expected space in input to match format")
		}
	}
	if endsInBlank {
		s.skipBlanks()
	}
	return format
}
