package http

import (
	"bufio"
	"fmt"
	"internal/headers"
	"io"
	"net/url"
	"strconv"
	"strings"
)

// A Response is what a client receives. Its body is never nil, and must be closed.
type Response struct {
	Status           string // such as "200 OK"
	StatusCode       int
	Proto            string
	ProtoMajor       int
	ProtoMinor       int
	Header           Header
	Body             io.ReadCloser
	ContentLength    int64 // -1 if unknown
	TransferEncoding []string
	Close            bool
	Uncompressed     bool   // whether the Transport has undone a gzip encoding
	Trailer          Header // has its values once the body has been read
	Request          *Request
	TLS              *tlsState
}

func (r *Response) ProtoAtLeast(major, minor int) bool {
	return r.ProtoMajor > major || r.ProtoMajor == major && r.ProtoMinor >= minor
}

// Location resolves that header against the request's URL.
func (r *Response) Location() (*url.URL, error) {
	switch target := r.Header.first("Location"); {
	case target == "":
		return nil, ErrNoLocation
	case r.Request == nil || r.Request.URL == nil:
		return url.Parse(target)
	default:
		return r.Request.URL.Parse(target)
	}
}

func (r *Response) answersHead() bool { return r.Request != nil && r.Request.Method == MethodHead }

// ReadResponse reads the head of the response to req, which may be nil. Its body reads on from r.
func ReadResponse(r *bufio.Reader, req *Request) (*Response, error) {
	return readResponse(r, req, 1<<63-1)
}

func readResponse(b *bufio.Reader, req *Request, limit int) (*Response, error) {
	line, limit, err := headers.ReadLine(b, limit)
	if err != nil {
		return nil, unexpectedEOF(err)
	}
	r := &Response{Request: req}
	if err := r.parseFirstLine(line); err != nil {
		return nil, err
	}
	if r.Header, err = headers.Read(b, limit); err != nil {
		return nil, err
	}
	r.Header.translatePragma()
	if r.Close = r.Header.endsConnection(r.ProtoMajor, r.ProtoMinor); r.Close && r.ProtoAtLeast(1, 1) {
		delete(r.Header, "Connection")
	}
	f, err := takeFraming(r.Header, r.ProtoAtLeast(1, 1))
	if err != nil {
		return nil, err
	}
	r.ContentLength, r.TransferEncoding, r.Trailer, r.Body = f.length, f.encodings(), f.trailer, NoBody
	switch {
	case r.answersHead():
	case !statusAllowsBody(r.StatusCode):
		r.ContentLength = 0
	default:
		r.Body = f.body(b, &r.Trailer)
		r.Close = r.Close || f.length == unknownLength && !f.chunked
	}
	return r, nil
}

func (r *Response) parseFirstLine(line string) error {
	var ok bool
	if r.Proto, r.Status, ok = strings.Cut(line, " "); !ok {
		return fmt.Errorf("malformed HTTP response %q", line)
	}
	r.Status = strings.TrimLeft(r.Status, " ")
	digits, _, _ := strings.Cut(r.Status, " ")
	code, err := strconv.ParseUint(digits, 10, 16)
	if r.StatusCode = int(code); err != nil || len(digits) != 3 {
		return fmt.Errorf("malformed HTTP status code %q", digits)
	}
	if r.ProtoMajor, r.ProtoMinor, ok = ParseHTTPVersion(r.Proto); !ok {
		return fmt.Errorf("malformed HTTP version %q", r.Proto)
	}
	return nil
}

// Write sends the response as a server would, and closes its body.
func (r *Response) Write(w io.Writer) error {
	content := io.ReadCloser(NoBody)
	if r.Body != nil {
		content = r.Body
	}
	defer content.Close()
	f := framing{r.ContentLength, r.ProtoAtLeast(1, 1) && len(r.TransferEncoding) > 0, r.Trailer}
	if f.length == 0 && !isEmpty(content) {
		f.length = unknownLength
	}
	reason := strings.TrimPrefix(r.Status, strconv.Itoa(r.StatusCode)+" ")
	head := appendStatusLine(nil, fmt.Sprintf("HTTP/%d.%d", r.ProtoMajor, r.ProtoMinor), r.StatusCode, reason)
	if (r.Close || f.length == unknownLength && !f.chunked) && !r.Header.lists("Connection", "close") {
		head = appendField(head, "Connection", "close")
	}
	head = f.appendTo(head, statusAllowsBody(r.StatusCode))
	head = r.Header.appendTo(head, func(name string) bool { return isFraming(name) || name == "Trailer" })
	if _, err := w.Write(append(head, "\r\n"...)); err != nil || r.answersHead() {
		return err
	}
	return f.writeBody(w, content)
}

// appendStatusLine finds a reason, if it is given none that is fit to send.
func appendStatusLine(out []byte, proto string, code int, reason string) []byte {
	if reason == "" || !headers.IsValue(reason) {
		if reason = StatusText(code); reason == "" {
			reason = "status code " + strconv.Itoa(code)
		}
	}
	out = strconv.AppendInt(append(append(out, proto...), ' '), int64(code), 10)
	return append(append(append(out, ' '), reason...), "\r\n"...)
}
