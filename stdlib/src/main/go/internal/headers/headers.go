// Package headers reads the "Name: value" lines that HTTP and MIME share.
package headers

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"
)

var (
	ErrTooLarge    = errors.New("message too large")
	ErrSpaceInName = errors.New("invalid header name")
)

// classes has a letter for each ASCII byte: u for upper case, l for lower, t for the rest of a token.
const classes = "................................" + ".t.ttttt..tt.tt.tttttttttt......" +
	".uuuuuuuuuuuuuuuuuuuuuuuuuu...tt" + "tllllllllllllllllllllllllll.t.t."

func IsTokenByte(c byte) bool { return c < 0x80 && classes[c] != '.' }

// IsToken reports whether s may be the name of a header, a method or a cookie.
func IsToken(s string) bool {
	for i := range len(s) {
		if !IsTokenByte(s[i]) {
			return false
		}
	}
	return s != ""
}

// IsValue reports whether s is free of control characters, tabs aside.
func IsValue(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < ' ' && c != '\t' || c == 0x7f {
			return false
		}
	}
	return true
}

// Canonical capitalises each word of a name, as in "Content-Type". What is no token is left alone.
func Canonical(name string) string {
	var fixed []byte
	wrong := byte('l')
	for i := range len(name) {
		c := name[i]
		if !IsTokenByte(c) {
			return name
		}
		if classes[c] == wrong {
			if fixed == nil {
				fixed = []byte(name)
			}
			fixed[i] ^= 'a' - 'A'
		}
		if wrong = 'u'; c == '-' {
			wrong = 'l'
		}
	}
	if fixed == nil {
		return name
	}
	return string(fixed)
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// Trim drops spaces and tabs from both ends.
func Trim(s string) string {
	for s != "" && isBlank(s[0]) {
		s = s[1:]
	}
	for s != "" && isBlank(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

// ReadBlock reads through the first empty line, as one string that all names and values will share.
// The error is io.EOF only if there was nothing at all.
func ReadBlock(r *bufio.Reader, limit int) (string, error) {
	block := make([]byte, 0, min(max(r.Buffered(), 64), 512))
	for lineStart := 0; ; {
		part, err := r.ReadSlice('\n')
		switch block = append(block, part...); {
		case len(block) > limit:
			return "", ErrTooLarge
		case err == bufio.ErrBufferFull:
			continue
		case err == io.EOF && len(block) > 0:
			return string(block), io.ErrUnexpectedEOF
		case err != nil:
			return "", err
		}
		if size := len(block) - lineStart; size == 1 || size == 2 && block[lineStart] == '\r' {
			return string(block), nil
		}
		lineStart = len(block)
	}
}

// CutLine takes the first line, which may end in "\r\n" or in "\n".
func CutLine(text string) (line, rest string) {
	end := strings.IndexByte(text, '\n')
	if end < 0 {
		return text, ""
	}
	if end > 0 && text[end-1] == '\r' {
		return text[:end-1], text[end+1:]
	}
	return text[:end], text[end+1:]
}

// Parse reads a block's lines. One that begins with a blank continues the line before.
func Parse(block string) (map[string][]string, error) {
	fields := map[string][]string{}
	for {
		var line string
		if line, block = CutLine(block); line == "" {
			return fields, nil
		}
		name, value, hasColon := strings.Cut(line, ":")
		if value = Trim(value); block != "" && isBlank(block[0]) {
			value, block = unfold(value, block)
		}
		if !hasColon {
			return fields, errors.New("malformed MIME header: missing colon: " + strconv.Quote(line))
		}
		if !IsToken(name) && IsToken(strings.ReplaceAll(name, " ", "")) && line[0] != ' ' {
			return fields, ErrSpaceInName
		}
		if !IsToken(name) || !IsValue(value) {
			return fields, errors.New("malformed MIME header line: " + strconv.Quote(line))
		}
		name = Canonical(name)
		fields[name] = append(fields[name], value)
	}
}

func unfold(first, block string) (value, rest string) {
	parts := []string{first}
	for block != "" && isBlank(block[0]) {
		value, block = CutLine(block)
		parts = append(parts, Trim(value))
	}
	return Trim(strings.Join(parts, " ")), block
}
