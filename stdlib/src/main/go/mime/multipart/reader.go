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
	ending   []byte // of a part: a line ending like that of the first boundary, then the boundary
	current  *Part
	finished bool
}

func NewReader(r io.Reader, boundary string) *Reader {
	return &Reader{source: bufio.NewReaderSize(r, 8192), boundary: "--" + boundary}
}

// NextPart skips what is left of the last part. After the final one the error is io.EOF.
func (r *Reader) NextPart() (*Part, error) {
	if r.boundary == "--" {
		return nil, errors.New("multipart: boundary is empty")
	}
	if r.current != nil {
		r.current.Close()
	}
	if err := r.passBoundary(); err != nil {
		return nil, fmt.Errorf("multipart: NextPart: %w", err)
	}
	if r.finished {
		return nil, io.EOF
	}
	fields, err := headers.Read(r.source, maxHeaderBytes)
	if err == headers.ErrTooLarge {
		err = ErrMessageTooLarge
	}
	if err != nil {
		return nil, err
	}
	r.current = &Part{Header: fields, reader: r}
	return r.current, nil
}

// NextRawPart is NextPart, which decodes no Content-Transfer-Encoding either.
func (r *Reader) NextRawPart() (*Part, error) { return r.NextPart() }

// passBoundary reads through the next line that is a boundary.
func (r *Reader) passBoundary() error {
	for !r.finished {
		line, err := r.source.ReadSlice('\n')
		text := strings.TrimRight(string(line), " \t\r\n")
		switch r.finished = text == r.boundary+"--"; {
		case r.finished:
		case err != nil:
			return err
		case text == r.boundary:
			if r.ending == nil {
				r.ending = append([]byte("\r\n"), r.boundary...)
				if !bytes.HasSuffix(line, []byte("\r\n")) {
					r.ending = r.ending[1:]
				}
			}
			return nil
		}
	}
	return nil
}

type Part struct {
	Header textproto.MIMEHeader

	reader *Reader
	begun  bool
	ended  bool
	clear  int // how many of the buffered bytes are known to be this part's
}

func (p *Part) Read(d []byte) (n int, err error) {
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

// lookAhead finds that the part has ended, or that some more bytes are clear of any boundary.
func (p *Part) lookAhead() error {
	source, ending := p.reader.source, p.reader.ending
	_, err := source.Peek(len(ending) + len("--"))
	ahead, _ := source.Peek(source.Buffered())
	// An empty part needs no line ending before the boundary.
	if p.ended = isDelimiter(ahead, ending) || !p.begun && isDelimiter(ahead, []byte(p.reader.boundary)); p.ended {
		return nil
	}
	p.begun = true
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		return err
	}
	if p.clear = 1 + bytes.Index(ahead[1:], ending); p.clear == 0 {
		p.clear = len(ahead) - len(ending)
	}
	return nil
}

// isDelimiter reports whether data begins with marker, and not with a longer word.
func isDelimiter(data, marker []byte) bool {
	rest, found := bytes.CutPrefix(data, marker)
	return found && (len(rest) == 0 || strings.IndexByte(" \t\r\n", rest[0]) >= 0 || bytes.HasPrefix(rest, []byte("--")))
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
