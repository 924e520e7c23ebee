package template

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	endOfText tokenKind = iota
	textToken
	openAction
	closeAction
	punctuation
	keywordToken

	// These start an operand.
	openParen
	dotToken
	fieldToken
	variableToken
	functionToken
	nilToken
	boolToken
	numberToken
	charToken
	stringToken
)

type token struct {
	kind       tokenKind
	text       string
	offset     int
	afterSpace bool
}

func (t token) String() string {
	switch {
	case t.kind == endOfText:
		return "EOF"
	case t.kind == keywordToken || t.kind == dotToken || t.kind == nilToken:
		return "<" + t.text + ">"
	case len(t.text) > 10:
		return fmt.Sprintf("%.10q...", t.text)
	}
	return fmt.Sprintf("%q", t.text)
}

const spaces = " \t\r\n"

// syntaxError is the panic that ends parsing.
type syntaxError struct{ err error }

// scanner cuts a source into tokens, dropping comments and the spaces that {{- and -}} trim.
type scanner struct {
	*source
	left, right string
	at          int
	actionStart int // -1 outside an action
	parens      int
}

func (s *scanner) failAt(offset int, format string, args ...any) {
	line, _ := s.position(offset)
	panic(syntaxError{fmt.Errorf("template: %s:%d: %s", s.name, line, fmt.Sprintf(format, args...))})
}

func (s *scanner) fail(format string, args ...any) {
	complaint := fmt.Sprintf(format, args...)
	if s.actionStart >= 0 && strings.Contains(s.text[s.actionStart:s.at], "\n") {
		line, _ := s.position(s.actionStart)
		complaint = fmt.Sprintf("%s in action started at %s:%d", strings.TrimSuffix(complaint, " action"), s.name, line)
		complaint = strings.Replace(complaint, "unclosed in action", "unclosed action", 1)
	}
	s.failAt(s.at, "%s", complaint)
}

func (s *scanner) rest() string { return s.text[s.at:] }

func (s *scanner) take(kind tokenKind, size int) token {
	s.at += size
	return token{kind: kind, text: s.text[s.at-size : s.at], offset: s.at - size}
}

func (s *scanner) skipSpaces() { s.at = len(s.text) - len(strings.TrimLeft(s.rest(), spaces)) }

func isSpaceAt(s string, i int) bool { return i < len(s) && strings.IndexByte(spaces, s[i]) >= 0 }

func startsWithTrim(s string) bool { return strings.HasPrefix(s, "-") && isSpaceAt(s, 1) }

func (s *scanner) scan() token {
	for s.actionStart < 0 {
		before, after, found := strings.Cut(s.rest(), s.left)
		if before != "" {
			text := s.take(textToken, len(before))
			if startsWithTrim(after) {
				text.text = strings.TrimRight(before, spaces)
			}
			return text
		}
		if !found {
			return s.take(endOfText, 0)
		}
		opening := s.take(openAction, len(s.left))
		if startsWithTrim(after) {
			s.at += 2
		}
		if !strings.HasPrefix(s.rest(), "/*") {
			s.actionStart, s.parens = opening.offset, 0
			return opening
		}
		s.skipComment()
	}
	start := s.at
	next := s.scanInAction()
	next.afterSpace = next.offset > start
	return next
}

func (s *scanner) skipComment() {
	end := strings.Index(s.rest()[2:], "*/")
	if end < 0 {
		s.fail("unclosed comment")
	}
	s.at += end + 4
	if _, closed := s.scanClosing(); !closed {
		s.fail("comment ends before closing delimiter")
	}
}

func (s *scanner) scanClosing() (closing token, ok bool) {
	trims := isSpaceAt(s.rest(), 0) && strings.HasPrefix(s.rest()[1:], "-"+s.right)
	if trims {
		s.at += 2
	} else if !strings.HasPrefix(s.rest(), s.right) {
		return token{}, false
	}
	if s.parens > 0 {
		s.fail("unclosed left paren")
	}
	closing, s.actionStart = s.take(closeAction, len(s.right)), -1
	if trims {
		s.skipSpaces()
	}
	return closing, true
}

func (s *scanner) scanInAction() token {
	for {
		if closing, ok := s.scanClosing(); ok {
			return closing
		}
		if !isSpaceAt(s.text, s.at) {
			break
		}
		s.at++
	}
	rest := s.rest()
	switch r, _ := utf8.DecodeRuneInString(rest); {
	case rest == "":
		s.fail("unclosed action")
	case r == '"':
		return s.scanQuoted(stringToken, "unterminated quoted string")
	case r == '`':
		return s.scanQuoted(stringToken, "unterminated raw quoted string")
	case r == '\'':
		return s.scanQuoted(charToken, "unterminated character constant")
	case r == '$':
		return s.scanWord(variableToken, 1)
	case r == '+' || r == '-' || isDigitAt(rest, 0) || r == '.' && isDigitAt(rest, 1):
		return s.scanNumber()
	case r == '.':
		return s.scanWord(fieldToken, 1)
	case isWordRune(r):
		return s.scanWord(functionToken, 0)
	case r == '(':
		s.parens++
		return s.take(openParen, 1)
	case r == ')':
		if s.parens--; s.parens < 0 {
			s.fail("unexpected right paren")
		}
	case r == ':':
		if !strings.HasPrefix(rest, ":=") {
			s.fail("expected :=")
		}
		return s.take(punctuation, 2)
	case r < ' ' || r > '~':
		s.fail("unrecognized character in action: %#U", r)
	}
	return s.take(punctuation, 1)
}

func isDigitAt(s string, i int) bool { return i < len(s) && s[i] >= '0' && s[i] <= '9' }

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func (s *scanner) scanQuoted(kind tokenKind, complaint string) token {
	rest := s.rest()
	quote := rest[0]
	for i := 1; i < len(rest) && (rest[i] != '\n' || quote == '`'); i++ {
		if rest[i] == quote {
			return s.take(kind, i+1)
		} else if rest[i] == '\\' && quote != '`' {
			i++
		}
	}
	s.fail("%s", complaint)
	return token{}
}

func (s *scanner) scanWord(kind tokenKind, sigil int) token {
	after := strings.TrimLeftFunc(s.rest()[sigil:], isWordRune)
	if r, _ := utf8.DecodeRuneInString(after); after != "" && !strings.ContainsRune(spaces+".,|:()", r) && !strings.HasPrefix(after, s.right) {
		s.fail("bad character %#U", r)
	}
	word := s.take(kind, len(s.rest())-len(after))
	switch word.text {
	case ".":
		word.kind = dotToken
	case "nil":
		word.kind = nilToken
	case "true", "false":
		word.kind = boolToken
	case "block", "break", "continue", "define", "else", "end", "if", "range", "template", "with":
		word.kind = keywordToken
	}
	return word
}

// scanNumber takes all that could be part of a number, such as 1e-3 or 1+2i. The parser judges it.
func (s *scanner) scanNumber() token {
	rest := s.rest()
	size := len(rest) - len(strings.TrimLeftFunc(rest[1:], func(r rune) bool {
		return isWordRune(r) || r == '.' || r == '+' || r == '-'
	}))
	return s.take(numberToken, size)
}
