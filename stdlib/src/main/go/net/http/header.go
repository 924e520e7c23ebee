package http

import (
	"bytes"
	"internal/headers"
	"io"
	"net/textproto"
	"slices"
	"strings"
)

// A Header holds values under canonical names.
type Header map[string][]string

func CanonicalHeaderKey(s string) string { return headers.Canonical(s) }

func (h Header) Add(key, value string)      { textproto.MIMEHeader(h).Add(key, value) }
func (h Header) Del(key string)             { textproto.MIMEHeader(h).Del(key) }
func (h Header) Get(key string) string      { return h.first(headers.Canonical(key)) }
func (h Header) Set(key, value string)      { textproto.MIMEHeader(h).Set(key, value) }
func (h Header) Values(key string) []string { return textproto.MIMEHeader(h).Values(key) }

// first and has take a name that is already canonical.
func (h Header) first(name string) string {
	if values := h[name]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (h Header) has(name string) bool {
	_, present := h[name]
	return present
}

// items are the elements of a header that is a list separated by commas.
func (h Header) items(name string) (items []string) {
	for _, value := range h[name] {
		for _, item := range strings.Split(value, ",") {
			if item = headers.Trim(item); item != "" {
				items = append(items, item)
			}
		}
	}
	return items
}

// lists reports whether such a list has the item, in either case.
func (h Header) lists(name, item string) bool {
	for _, present := range h.items(name) {
		if len(present) == len(item) && strings.EqualFold(present, item) {
			return true
		}
	}
	return false
}

func (h Header) Clone() Header {
	if h == nil {
		return nil
	}
	clone := make(Header, len(h))
	for name, values := range h {
		clone[name] = slices.Clone(values)
	}
	return clone
}

// Write writes the lines as they go on the wire, in order of name.
func (h Header) Write(w io.Writer) error { return h.WriteSubset(w, nil) }

func (h Header) WriteSubset(w io.Writer, exclude map[string]bool) error {
	_, err := w.Write(h.appendTo(nil, func(name string) bool { return exclude[name] }))
	return err
}

// appendTo leaves out the names that omit picks, and any that is not a token.
func (h Header) appendTo(out []byte, omit func(name string) bool) []byte {
	names := make([]string, 0, len(h))
	for name := range h {
		if headers.IsToken(name) && !omit(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		for _, value := range h[name] {
			out = appendField(out, name, value)
		}
	}
	return out
}

func omitNone(string) bool { return false }

// isFraming picks the headers that say where a message ends, which its writer must choose.
func isFraming(name string) bool { return name == "Content-Length" || name == "Transfer-Encoding" }

// appendField turns line breaks in the value into spaces, so that it cannot begin another line.
func appendField(out []byte, name, value string) []byte {
	if !headers.IsValue(value) {
		value = strings.NewReplacer("\r", " ", "\n", " ").Replace(value)
	}
	out = append(append(out, name...), ": "...)
	return append(append(out, headers.Trim(value)...), "\r\n"...)
}

// withoutField cuts from a head the lines that appendField wrote for name.
func withoutField(head []byte, name string) []byte {
	for {
		before, after, found := bytes.Cut(head, []byte("\n"+name+": "))
		if !found {
			return head
		}
		head = append(before, after[bytes.IndexByte(after, '\n'):]...)
	}
}

// translatePragma gives HTTP/1.0's "no-cache" its later spelling too (RFC 7234, section 5.4).
func (h Header) translatePragma() {
	if h.first("Pragma") == "no-cache" && !h.has("Cache-Control") {
		h["Cache-Control"] = []string{"no-cache"}
	}
}

// asksUpgrade reports whether a message with this header is about changing to another protocol.
func (h Header) asksUpgrade() bool {
	return h.first("Upgrade") != "" && h.lists("Connection", "upgrade")
}

// endsConnection reports whether a message with this header is the last on its connection.
func (h Header) endsConnection(major, minor int) bool {
	return major < 1 || h.lists("Connection", "close") || major == 1 && minor == 0 && !h.lists("Connection", "keep-alive")
}
