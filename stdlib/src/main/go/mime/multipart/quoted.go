package multipart

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// An unquoter decodes quoted-printable text (RFC 2045, section 6.7) a line at a time. Like Go's, it
// lets bytes above ASCII through, and an equals sign that begins no escape.
type unquoter struct {
	source  *bufio.Reader
	decoded []byte
	failure error // follows what is decoded
}

func (u *unquoter) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if len(u.decoded) > 0 {
			copied := copy(p[n:], u.decoded)
			n, u.decoded = n+copied, u.decoded[copied:]
		} else if u.failure != nil {
			return n, u.failure
		} else {
			u.decodeLine()
		}
	}
	return n, nil
}

func (u *unquoter) decodeLine() {
	raw, err := u.source.ReadSlice('\n')
	line := string(raw)
	text := strings.TrimRight(line, " \t\r\n")
	ending := strings.TrimLeft(line[len(text):], " \t")
	text, continues := strings.CutSuffix(text, "=")
	switch {
	case continues:
		if ending != "\n" && ending != "\r\n" && (ending != "" || text == "" || err != io.EOF) {
			err = fmt.Errorf("quotedprintable: invalid bytes after =: %q", ending)
		}
	case strings.HasSuffix(line, "\r\n"):
		text += "\r\n"
	case strings.HasSuffix(line, "\n"):
		text += "\n"
	}
	if u.decoded, u.failure = unescape(text); u.failure == nil {
		u.failure = err
	}
}

func unescape(text string) (decoded []byte, err error) {
	for ; text != ""; text = text[1:] {
		c := text[0]
		switch {
		case c == 0x7f || c < ' ' && c != '\t' && c != '\r' && c != '\n':
			return decoded, fmt.Errorf("quotedprintable: invalid unescaped byte 0x%02x in body", c)
		case c != '=':
		case len(text) == 1 || len(text) == 2 && (text[1] == '\r' || text[1] == '\n'):
			return decoded, io.ErrUnexpectedEOF
		case text[1] == '\r' || text[1] == '\n':
			return decoded, fmt.Errorf("quotedprintable: invalid hex byte 0x%02x", text[1])
		case len(text) > 2:
			if code, err := strconv.ParseUint(text[1:3], 16, 8); err == nil {
				c, text = byte(code), text[2:]
			}
		}
		decoded = append(decoded, c)
	}
	return decoded, nil
}
