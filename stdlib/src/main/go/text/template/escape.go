package template

import (
	"fmt"
	"html"
	"io"
	"net/url"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"
)

// printable gives what fmt should print for v, or reports that v is a channel or a function.
func printable(v reflect.Value) (operand any, ok bool) {
	if v.Kind() == reflect.Pointer {
		v = indirect(v)
	}
	if !v.IsValid() {
		return "<no value>", true
	}
	if operand = v.Interface(); hasText(operand) {
		return operand, true
	}
	if v.CanAddr() && hasText(v.Addr().Interface()) {
		return v.Addr().Interface(), true
	}
	return operand, v.Kind() != reflect.Chan && v.Kind() != reflect.Func
}

func hasText(operand any) bool {
	switch operand.(type) {
	case error, fmt.Stringer:
		return true
	}
	return false
}

func textOf(args []any) string {
	operands := make([]any, len(args))
	for i, arg := range args {
		operands[i], _ = printable(reflect.ValueOf(arg))
	}
	return fmt.Sprint(operands...)
}

// The Escaper functions print their arguments as an action does, and escape the text.

func HTMLEscaper(args ...any) string     { return HTMLEscapeString(textOf(args)) }
func JSEscaper(args ...any) string       { return JSEscapeString(textOf(args)) }
func URLQueryEscaper(args ...any) string { return url.QueryEscape(textOf(args)) }

func HTMLEscape(w io.Writer, b []byte) { io.WriteString(w, HTMLEscapeString(string(b))) }
func JSEscape(w io.Writer, b []byte)   { io.WriteString(w, JSEscapeString(string(b))) }

// HTMLEscapeString makes s safe between tags and in a quoted attribute.
func HTMLEscapeString(s string) string {
	return html.EscapeString(strings.ReplaceAll(s, "\x00", "\ufffd"))
}

// JSEscapeString makes s safe in a JavaScript string literal.
func JSEscapeString(s string) string {
	var escaped []byte
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case strings.ContainsRune(`\'"`, r):
			escaped = append(escaped, '\\', s[0])
		case r < ' ' || strings.ContainsRune("<>&=", r) || r >= utf8.RuneSelf && !unicode.IsPrint(r):
			escaped = fmt.Appendf(escaped, `\u%04X`, r)
		default:
			escaped = append(escaped, s[:size]...)
		}
		s = s[size:]
	}
	return string(escaped)
}
