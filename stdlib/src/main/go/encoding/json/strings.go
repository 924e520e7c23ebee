package json

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The letters that may follow a backslash, and what each stands for.
const escapeLetters, escapedBytes = `"\bfnrt/`, "\"\\\b\f\n\r\t/"

// endsLine reports whether JavaScript takes r for a line end, though JSON does not.
func endsLine(r rune) bool { return r == '\u2028' || r == '\u2029' }

func isMarkup(r rune) bool { return r == '<' || r == '>' || r == '&' }

func appendUnicodeEscape(dst []byte, r rune) []byte {
	const digits = "0123456789abcdef"
	return append(dst, '\\', 'u', digits[r>>12], digits[r>>8&15], digits[r>>4&15], digits[r&15])
}

func appendQuoted(dst []byte, s string, escapeHTML bool) []byte {
	dst = append(dst, '"')
	written := 0
	for at, r := range s {
		width := 1
		switch {
		case r > '\\' && r < utf8.RuneSelf:
			continue
		case r < ' ' || r == '"' || r == '\\' || escapeHTML && isMarkup(r):
		case r == utf8.RuneError && !strings.HasPrefix(s[at:], "\uFFFD"):
		case endsLine(r):
			width = utf8.RuneLen(r)
		default:
			continue
		}
		dst, written = append(dst, s[written:at]...), at+width
		if short := strings.IndexRune(escapedBytes, r); short != -1 {
			dst = append(dst, '\\', escapeLetters[short])
		} else {
			dst = appendUnicodeEscape(dst, r)
		}
	}
	return append(append(dst, s[written:]...), '"')
}

// endOfString gives the offset just past the valid literal that starts at an offset.
func endOfString(data []byte, at int) int {
	for at++; data[at] != '"'; at++ {
		if data[at] == '\\' {
			at++
		}
	}
	return at + 1
}

// unquote gives the text of a valid literal, which it shares if it can. What is not Unicode becomes
// U+FFFD.
func unquote(literal []byte) []byte {
	s := literal[1 : len(literal)-1]
	if bytes.IndexByte(s, '\\') == -1 && utf8.Valid(s) {
		return s
	}
	text := make([]byte, 0, len(s))
	for len(s) > 0 {
		r, width := utf8.DecodeRune(s)
		if r == '\\' {
			r, width = unescape(s)
		}
		text, s = utf8.AppendRune(text, r), s[width:]
	}
	return text
}

func unescape(s []byte) (r rune, width int) {
	const unitWidth = len(`\u0000`)
	unit := func(at int) rune {
		value, _ := strconv.ParseUint(string(s[at+2:at+unitWidth]), 16, 16)
		return rune(value)
	}
	if s[1] != 'u' {
		return rune(escapedBytes[strings.IndexByte(escapeLetters, s[1])]), 2
	}
	if bytes.HasPrefix(s[unitWidth:], []byte(`\u`)) {
		if pair := utf16.DecodeRune(unit(0), unit(unitWidth)); pair != utf8.RuneError {
			return pair, 2 * unitWidth
		}
	}
	return unit(0), unitWidth
}
