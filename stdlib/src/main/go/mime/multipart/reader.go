// Package multipart reads and writes bodies of several parts, such as forms that carry files.
package multipart

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"internal/headers"
	"io"
	"mime"
	"net/textproto"
	"path"
	"strings"
)

const maxHeaderBytes = 1 << 20

var ErrMessageTooLarge = errors.New("multipart: message too large")

// A Reader hands out the parts of a body in turn.
type Reader struct {
	source   *bufio.Reader
	boundary string // with its two dashes
	newline  string // like that of the first boundary
	current  *section
	finished bool
}

func NewReader(r io.Reader, boundary string) *Reader {
	return &Reader{source: bufio.NewReaderSize(r, 8192), boundary: "--" + boundary, newline: "\r\n"}
}

// NextPart is NextRawPart, but for decoding a part that is quoted-printable.
func (r *Reader) NextPart() (*Part, error) {
	const encoding = "Content-Transfer-Encoding"
	p, err := r.NextRawPart()
	if err == nil && strings.EqualFold(p.Header.Get(encoding), "quoted-printable") {
		p.Header.Del(encoding)
		p.content = &unquoter{source: bufio.NewReader(p.content)}
	}
	return p, err
}

// NextRawPart skips what is left of the last part. After the final one the error is io.EOF.
func (r *Reader) NextRawPart() (*Part, error) {
	if r.boundary == "--" {
		return nil, errors.New("multipart: boundary is empty")
	}
	if r.current != nil {
		io.Copy(io.Discard, r.current)
	}
	if err := r.passBoundary(); err != nil {
		return nil, err
	}
	if r.finished {
		return nil, io.EOF
	}
	block, err := headers.Read(r.source, maxHeaderBytes)
	if err == headers.ErrTooLarge {
		err = ErrMessageTooLarge
	} else if err == io.ErrUnexpectedEOF {
		err = io.EOF // as in Go
	}
	if err != nil {
		return nil, err
	}
	r.current = &section{reader: r}
	return &Part{Header: block.Fields, content: r.current}, nil
}

// passBoundary reads through the next line that is a boundary. Only the first may have other text before it.
func (r *Reader) passBoundary() error {
	for passedNewline := false; !r.finished; passedNewline = true {
		raw, err := r.source.ReadSlice('\n')
		line, isFirst := string(raw), r.current == nil
		rest, isBoundary := strings.CutPrefix(line, r.boundary)
		rest, isFinal := strings.CutPrefix(rest, "--")
		rest = strings.TrimLeft(rest, " \t")
		switch {
		case isBoundary && isFinal && (rest == r.newline || rest == "" && err == io.EOF):
			r.finished = true
		case err != nil:
			return fmt.Errorf("multipart: NextPart: %w", err)
		case isBoundary && !isFinal && (rest == r.newline || isFirst && rest == "\n"):
			r.newline = rest
			return nil
		case isFirst:
		case passedNewline:
			return fmt.Errorf("multipart: expecting a new Part; got line %q", line)
		case line != r.newline:
			return fmt.Errorf("multipart: unexpected line in Next(): %q", line)
		}
	}
	return nil
}

type Part struct {
	Header  textproto.MIMEHeader
	content io.Reader
}

func (p *Part) Read(d []byte) (n int, err error) { return p.content.Read(d) }

// A section reads the bytes of one part as they stand.
type section struct {
	reader *Reader
	begun  bool
	ended  bool
	clear  int // how many of the buffered bytes are known to be this part's
}

func (p *section) Read(d []byte) (n int, err error) {
	if p.clear == 0 && !p.ended {
		err = p.lookAhead()
	}
	if p.ended {
		return 0, io.EOF
	}
	if err == nil {
		n, err = p.reader.source.Read(d[:min(len(d), p.clear)])
		p.clear -= n
	}
	return n, err
}

// lookAhead finds that the part has ended, or that some more bytes are clear of any boundary. It waits
// for input only while all that is buffered may begin one.
func (p *section) lookAhead() error {
	source, ending := p.reader.source, []byte(p.reader.newline+p.reader.boundary)
	for wanted := 1; ; wanted = source.Buffered() + 1 {
		_, err := source.Peek(wanted)
		ahead, _ := source.Peek(source.Buffered())
		is, may := beginsDelimiter(ahead, ending, err != nil)
		if !p.begun && !may { // An empty part needs no line ending before the boundary.
			is, may = beginsDelimiter(ahead, []byte(p.reader.boundary), err != nil)
		}
		switch {
		case is:
			p.ended = true
			return nil
		case !may:
			p.begun, p.clear = true, 1+lengthBefore(ahead[1:], ending)
			return nil
		case err == io.EOF:
			return io.ErrUnexpectedEOF
		case err != nil:
			return err
		}
	}
}

// beginsDelimiter reports whether data begins with marker and not with a longer word, or may do once more has come.
func beginsDelimiter(data, marker []byte, isAll bool) (is, may bool) {
	rest, found := bytes.CutPrefix(data, marker)
	switch {
	case !found:
		return false, bytes.HasPrefix(marker, data)
	case len(rest) == 0:
		return isAll, true
	case string(rest) == "-":
		return false, !isAll
	}
	is = strings.IndexByte(" \t\r\n", rest[0]) >= 0 || bytes.HasPrefix(rest, []byte("--"))
	return is, is
}

// lengthBefore counts the bytes before marker, or before the start of it with which data ends.
func lengthBefore(data, marker []byte) int {
	if at := bytes.Index(data, marker); at >= 0 {
		return at
	}
	if at := bytes.LastIndexByte(data, marker[0]); at >= 0 && bytes.HasPrefix(marker, data[at:]) {
		return at
	}
	return len(data)
}

func (p *Part) Close() error {
	io.Copy(io.Discard, p)
	return nil
}

func (p *Part) disposition() (kind string, params map[string]string) {
	kind, params, _ = mime.ParseMediaType(p.Header.Get("Content-Disposition"))
	return kind, params
}

// FormName is "" unless the part is a field of a form.
func (p *Part) FormName() string {
	if kind, params := p.disposition(); kind == "form-data" {
		return params["name"]
	}
	return ""
}

// FileName drops any directories that the sender wrote.
func (p *Part) FileName() string {
	if _, params := p.disposition(); params["filename"] != "" {
		return path.Base(params["filename"])
	}
	return ""
}
