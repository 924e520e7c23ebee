package multipart

import (
	"errors"
	"fmt"
	"internal/posix"
	"io"
	"maps"
	"net/textproto"
	"slices"
	"strings"
)

// A Writer writes the parts of a body in turn. Close it to end the last.
type Writer struct {
	sink     io.Writer
	boundary string
	current  *partWriter
}

// NewWriter chooses a random boundary.
func NewWriter(w io.Writer) *Writer {
	digits := fmt.Sprintf("%016x%016x%016x%016x", posix.Random(), posix.Random(), posix.Random(), posix.Random())
	return &Writer{sink: w, boundary: digits[:60]}
}

func (w *Writer) Boundary() string { return w.boundary }

func (w *Writer) SetBoundary(boundary string) error {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'()+_,-./:=? "
	switch {
	case w.current != nil:
		return errors.New("mime: SetBoundary called after write")
	case boundary == "" || len(boundary) > 70:
		return errors.New("mime: invalid boundary length")
	case strings.Trim(boundary, allowed) != "" || strings.HasSuffix(boundary, " "):
		return errors.New("mime: invalid boundary character")
	}
	w.boundary = boundary
	return nil
}

func (w *Writer) FormDataContentType() string {
	if strings.ContainsAny(w.boundary, "(),/:=? ") {
		return `multipart/form-data; boundary="` + w.boundary + `"`
	}
	return "multipart/form-data; boundary=" + w.boundary
}

// CreatePart ends the last part, and returns where to write the body of the next.
func (w *Writer) CreatePart(header textproto.MIMEHeader) (io.Writer, error) {
	opening := "--" + w.boundary + "\r\n"
	if w.current != nil {
		if err := w.current.finish(); err != nil {
			return nil, err
		}
		opening = "\r\n" + opening
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			opening += strings.NewReplacer("\r", " ", "\n", " ").Replace(name+": "+value) + "\r\n"
		}
	}
	if _, err := io.WriteString(w.sink, opening+"\r\n"); err != nil {
		return nil, err
	}
	w.current = &partWriter{sink: w.sink}
	return w.current, nil
}

func quote(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r", "%0D", "\n", "%0A").Replace(s) + `"`
}

func FileContentDisposition(fieldname, filename string) string {
	return "form-data; name=" + quote(fieldname) + "; filename=" + quote(filename)
}

func (w *Writer) CreateFormFile(fieldname, filename string) (io.Writer, error) {
	return w.CreatePart(textproto.MIMEHeader{
		"Content-Disposition": {FileContentDisposition(fieldname, filename)},
		"Content-Type":        {"application/octet-stream"},
	})
}

func (w *Writer) CreateFormField(fieldname string) (io.Writer, error) {
	return w.CreatePart(textproto.MIMEHeader{"Content-Disposition": {"form-data; name=" + quote(fieldname)}})
}

func (w *Writer) WriteField(fieldname, value string) error {
	part, err := w.CreateFormField(fieldname)
	if err == nil {
		_, err = io.WriteString(part, value)
	}
	return err
}

func (w *Writer) Close() error {
	if w.current != nil {
		if err := w.current.finish(); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w.sink, "\r\n--"+w.boundary+"--\r\n")
	return err
}

type partWriter struct {
	sink     io.Writer
	failure  error
	finished bool
}

func (p *partWriter) finish() error {
	p.finished = true
	return p.failure
}

func (p *partWriter) Write(data []byte) (int, error) {
	if p.finished {
		return 0, errors.New("multipart: can't write to finished part")
	}
	n, err := p.sink.Write(data)
	if err != nil {
		p.failure = err
	}
	return n, err
}
