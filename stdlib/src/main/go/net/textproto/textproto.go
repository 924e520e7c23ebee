// Package textproto reads the lines and headers of text protocols such as HTTP.
package textproto

import (
	"bufio"
	"bytes"
	"internal/headers"
	"io"
	"strings"
)

// A MIMEHeader holds values under canonical names.
type MIMEHeader map[string][]string

// CanonicalMIMEHeaderKey capitalises each word of a name, as in "Content-Type".
func CanonicalMIMEHeaderKey(s string) string { return headers.Canonical(s) }

func (h MIMEHeader) Del(key string)             { delete(h, headers.Canonical(key)) }
func (h MIMEHeader) Set(key, value string)      { h[headers.Canonical(key)] = []string{value} }
func (h MIMEHeader) Values(key string) []string { return h[headers.Canonical(key)] }

func (h MIMEHeader) Add(key, value string) {
	key = headers.Canonical(key)
	h[key] = append(h[key], value)
}

// Get returns the first value, or "".
func (h MIMEHeader) Get(key string) string {
	if values := h.Values(key); len(values) > 0 {
		return values[0]
	}
	return ""
}

func TrimBytes(b []byte) []byte  { return bytes.Trim(b, " \t\r\n") }
func TrimString(s string) string { return strings.Trim(s, " \t\r\n") }

type ProtocolError string

func (p ProtocolError) Error() string { return string(p) }

// A Reader sets no limit on what it reads: give it a source that does.
type Reader struct {
	R *bufio.Reader
}

func NewReader(r *bufio.Reader) *Reader { return &Reader{r} }

// ReadLine returns a line without its ending.
func (r *Reader) ReadLine() (string, error) {
	text, err := r.R.ReadString('\n')
	if text == "" {
		return "", err
	}
	line, _ := headers.CutLine(text)
	return line, nil
}

// ReadMIMEHeader reads through an empty line.
func (r *Reader) ReadMIMEHeader() (MIMEHeader, error) {
	block, err := headers.ReadBlock(r.R, 1<<63-1)
	parsed, flaw := headers.Parse(block)
	if flaw != nil {
		err = ProtocolError(flaw.Error())
	} else if err == io.ErrUnexpectedEOF {
		err = io.EOF
	}
	return parsed.Fields, err
}
