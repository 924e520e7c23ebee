package json

import (
	"bytes"
	"internal/rawtext"
	"unicode/utf8"
)

// Compact writes src to dst without its white space.
func Compact(dst *bytes.Buffer, src []byte) error {
	err := validate(src)
	if err == nil {
		dst.Write(appendCompact(nil, src))
	}
	return err
}

// Indent writes src to dst with each element on a line of its own. Every line but the first starts
// with prefix, and then indent once for each level. White space at the end is kept.
func Indent(dst *bytes.Buffer, src []byte, prefix, indent string) error {
	err := validate(src)
	if err == nil {
		dst.Write(indented(appendCompact(nil, src), prefix, indent))
		dst.Write(src[len(bytes.TrimRight(src, " \t\r\n")):])
	}
	return err
}

// HTMLEscape writes src to dst in a form that is safe inside a script element.
func HTMLEscape(dst *bytes.Buffer, src []byte) { dst.Write(htmlEscaped(src)) }

func htmlEscaped(src []byte) (dst []byte) {
	written := 0
	for at, r := range rawtext.View(src) {
		if isMarkup(r) || endsLine(r) {
			dst, written = appendUnicodeEscape(append(dst, src[written:at]...), r), at+utf8.RuneLen(r)
		}
	}
	if written == 0 {
		return src
	}
	return append(dst, src[written:]...)
}

func appendCompact(dst, valid []byte) []byte {
	for at := 0; at < len(valid); {
		end := endOfPiece(valid, at)
		if !isSpace(int(valid[at])) {
			dst = append(dst, valid[at:end]...)
		}
		at = end
	}
	return dst
}

// endOfPiece steps over a string, or else one byte.
func endOfPiece(valid []byte, at int) int {
	if valid[at] == '"' {
		return endOfString(valid, at)
	}
	return at + 1
}

func opens(c byte) bool  { return c == '{' || c == '[' }
func closes(c byte) bool { return c == '}' || c == ']' }

func indented(compact []byte, prefix, indent string) []byte {
	dst := make([]byte, 0, 2*len(compact))
	lineStart := []byte("\n" + prefix)
	var previous byte
	for at := 0; at < len(compact); {
		c, end := compact[at], endOfPiece(compact, at)
		switch {
		case opens(previous) && !closes(c):
			lineStart = append(lineStart, indent...)
			dst = append(dst, lineStart...)
		case closes(c) && !opens(previous):
			lineStart = lineStart[:len(lineStart)-len(indent)]
			dst = append(dst, lineStart...)
		case previous == ',':
			dst = append(dst, lineStart...)
		case previous == ':':
			dst = append(dst, ' ')
		}
		dst, previous, at = append(dst, compact[at:end]...), c, end
	}
	return dst
}
