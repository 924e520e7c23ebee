package url

import (
	"strconv"
	"strings"
)

type EscapeError string

func (e EscapeError) Error() string { return "invalid URL escape " + strconv.Quote(string(e)) }

type InvalidHostError string

func (e InvalidHostError) Error() string {
	return "invalid character " + strconv.Quote(string(e)) + " in host name"
}

// A part of a URL is known by the punctuation that it leaves unescaped, besides -_.~
type part string

const (
	queryPart    part = ""
	userPart     part = "$&+,;="
	segmentPart  part = "$&+:=@"
	pathPart     part = "$&+,/:;=@"
	fragmentPart part = "$&+,/:;=?@!()*"
	hostPart     part = "!$&'()*+,;=:[]<>\""

	// lenient is what a path or a fragment may keep as its writer spelt it.
	lenient part = "!$&'()*+,;=:@[]%"
)

func (p part) allows(c byte) bool {
	return isLetter(c) || isDigit(c) || strings.IndexByte("-_.~", c) >= 0 || strings.IndexByte(string(p), c) >= 0
}

func (p part) allowsAll(s string) bool {
	for i := range len(s) {
		if !p.allows(s[i]) {
			return false
		}
	}
	return true
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func (p part) escape(s string) string {
	if p.allowsAll(s) {
		return s
	}
	const hex = "0123456789ABCDEF"
	out := make([]byte, 0, len(s)+16)
	for i := range len(s) {
		switch c := s[i]; {
		case p.allows(c):
			out = append(out, c)
		case c == ' ' && p == queryPart:
			out = append(out, '+')
		default:
			out = append(out, '%', hex[c>>4], hex[c&15])
		}
	}
	return string(out)
}

func (p part) unescape(s string) (string, error) {
	if p == queryPart {
		s = strings.ReplaceAll(s, "+", " ")
	}
	var out []byte
	for {
		percent := strings.IndexByte(s, '%')
		if percent < 0 && out == nil {
			return s, nil
		} else if percent < 0 {
			return string(out) + s, nil
		}
		code := s[percent:min(percent+3, len(s))]
		c, err := strconv.ParseUint(code[1:], 16, 8)
		// In a host only what is not ASCII may be escaped, and the percent sign of a zone.
		if err != nil || len(code) < 3 || p == hostPart && c < 0x80 && c != '%' {
			return "", EscapeError(code)
		}
		out, s = append(append(out, s[:percent]...), byte(c)), s[percent+3:]
	}
}

// decode also returns the spelling, if that is not the one which escape would give.
func (p part) decode(spelt string) (plain, raw string, err error) {
	if plain, err = p.unescape(spelt); err == nil && p.escape(plain) != spelt {
		raw = spelt
	}
	return plain, raw, err
}

// spell prefers raw, as long as that is a valid spelling of plain.
func (p part) spell(plain, raw string) string {
	if raw != "" && (p + lenient).allowsAll(raw) {
		if meant, err := p.unescape(raw); err == nil && meant == plain {
			return raw
		}
	}
	return p.escape(plain)
}

func PathEscape(s string) string             { return segmentPart.escape(s) }
func PathUnescape(s string) (string, error)  { return segmentPart.unescape(s) }
func QueryEscape(s string) string            { return queryPart.escape(s) }
func QueryUnescape(s string) (string, error) { return queryPart.unescape(s) }
