// Package headers reads the "Name: value" lines that HTTP and MIME share.
package headers

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"
)

var ErrTooLarge = errors.New("message too large")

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

// MayTrail reports whether a field may follow the body, as those that frame, route or authorise a message may not.
func MayTrail(name string) bool {
	const leading = " Authorization Cache-Control Connection Content-Encoding Content-Length Content-Range Content-Type" +
		" Expect Host Keep-Alive Max-Forwards Pragma Proxy-Authenticate Proxy-Authorization Proxy-Connection" +
		" Range Realm Te Trailer Transfer-Encoding Www-Authenticate "
	name = Canonical(name)
	return !strings.HasPrefix(name, "If-") && !strings.Contains(leading, " "+name+" ")
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// Trim drops spaces and tabs from both ends.
func Trim(s string) string { return strings.Trim(s, " 	") }

// ReadLine reads the line that comes before the headers, so that nonsense can be refused at once.
// It returns what is left of limit. The error is io.EOF only if there was nothing at all.
func ReadLine(r *bufio.Reader, limit int) (line string, left int, err error) {
	text, err := appendLine(nil, r, limit)
	if err == io.EOF && len(text) > 0 {
		err = nil
	}
	line, _ = CutLine(string(text))
	return line, limit - len(text), err
}

// ReadBlock reads through the first empty line, as one string that all names and values will share.
func ReadBlock(r *bufio.Reader, limit int) (string, error) {
	block := make([]byte, 0, min(r.Buffered(), 512))
	for {
		start := len(block)
		var err error
		if block, err = appendLine(block, r, limit); err == io.EOF {
			err = io.ErrUnexpectedEOF
		}
		if size := len(block) - start; err != nil || size == 1 || size == 2 && block[start] == '\r' {
			return string(block), err
		}
	}
}

func appendLine(text []byte, r *bufio.Reader, limit int) ([]byte, error) {
	for {
		part, err := r.ReadSlice('\n')
		if text = append(text, part...); len(text) > limit {
			return nil, ErrTooLarge
		}
		if err != bufio.ErrBufferFull {
			return text, err
		}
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

// A Block is a header that has been read.
type Block struct {
	Fields map[string][]string
	Size   int // in bytes

	// Spaced says that a name has spaces. It is kept as it is, for the sake of careless senders, but
	// another reader might take "Content-Length : 1" for a length.
	Spaced bool
}

// Read reads through the first empty line. A malformed line is reported before a missing end.
func Read(r *bufio.Reader, limit int) (b Block, err error) {
	text, err := ReadBlock(r, limit)
	if err != nil && err != io.ErrUnexpectedEOF {
		return b, err
	}
	b, flaw := Parse(text)
	return b, cmp.Or(flaw, err)
}

// Parse reads a block's lines. One that begins with a blank continues the line before.
func Parse(block string) (b Block, err error) {
	b = Block{Fields: map[string][]string{}, Size: len(block)}
	for {
		var line string
		if line, block = CutLine(block); line == "" {
			return b, nil
		}
		name, value, hasColon := strings.Cut(line, ":")
		if value = Trim(value); block != "" && isBlank(block[0]) {
			value, block = unfold(value, block)
		}
		if isBlank(line[0]) {
			return b, errors.New("malformed MIME header initial line: " + line)
		} else if !hasColon {
			return b, errors.New("malformed MIME header: missing colon: " + strconv.Quote(line))
		}
		isName := IsToken(name)
		if !isName {
			isName, b.Spaced = IsToken(strings.ReplaceAll(name, " ", "")), true
		}
		if !isName || !IsValue(value) {
			return b, errors.New("malformed MIME header line: " + Trim(line))
		}
		name = Canonical(name)
		b.Fields[name] = append(b.Fields[name], value)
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
