// Package html makes text safe to put in a page.
package html

import "strings"

// EscapeString writes the five characters that HTML gives a meaning as references.
func EscapeString(s string) string {
	var escaped strings.Builder
	written := 0
	for i := range len(s) {
		if text := reference(s[i]); text != "" {
			escaped.WriteString(s[written:i])
			escaped.WriteString(text)
			written = i + 1
		}
	}
	if written == 0 {
		return s
	}
	escaped.WriteString(s[written:])
	return escaped.String()
}

// reference is empty for a byte that may stand for itself.
func reference(c byte) string {
	switch c {
	case '&':
		return "&amp;"
	case '<':
		return "&lt;"
	case '>':
		return "&gt;"
	case '"':
		return "&#34;"
	case '\'':
		return "&#39;"
	}
	return ""
}
