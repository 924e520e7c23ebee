package http

import (
	"bufio"
	"cmp"
	"fmt"
	"internal/headers"
	"internal/plain"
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
	return readResponse(r, req, new(1<<63-1))
}

// readResponse takes the size of the head from allowance.
func readResponse(b *bufio.Reader, req *Request, allowance *int) (*Response, error) {
	line, limit, err := headers.ReadLine(b, *allowance)
	if err != nil {
		return nil, unexpectedEOF(err)
	}
	r := &Response{Request: req}
	if err := r.parseFirstLine(line); err != nil {
		return nil, err
	}
	block, err := headers.Read(b, limit)
	if err != nil {
		return nil, err
	}
	r.Header, *allowance = block.Fields, limit-block.Size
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
		if f.chunked { // which overrides a length
			f.length = unknownLength
			delete(r.Header, "Content-Length")
		}
		r.ContentLength, r.Body = f.length, f.body(b, &r.Trailer)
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
func (r *Response) Write(w io.Writer) (err error) {
	content, f := bufio.NewReader(NoBody), framing{length: r.ContentLength}
	if r.Body != nil {
		defer func() { err = cmp.Or(err, r.Body.Close()) }()
		content.Reset(r.Body)
	}
	if f.length == 0 { // which may only mean that nobody knows
		if _, err := content.Peek(1); err == nil {
			f.length = unknownLength
		} else if err != io.EOF {
			return err
		}
	}
	isZero, wantsChunks := f.length == 0, isChunked(r.TransferEncoding)
	closes := r.Close || f.length == unknownLength && r.ProtoAtLeast(1, 1) && !wantsChunks && !r.Uncompressed
	if wantsChunks && (r.answersHead() || r.Body != nil && r.ProtoAtLeast(1, 1)) {
		f = framing{unknownLength, true, r.Trailer}
	} else if r.Body == nil && !r.answersHead() {
		f.length = 0
	}
	if err := f.checkTrailer(); err != nil {
		return err
	}
	reason := strings.TrimPrefix(r.Status, strconv.Itoa(r.StatusCode)+" ")
	head := appendStatusLine(nil, fmt.Sprintf("HTTP/%d.%d", r.ProtoMajor, r.ProtoMinor), r.StatusCode, reason)
	if closes && !r.Header.lists("Connection", "close") {
		head = appendField(head, "Connection", "close")
	}
	// As in Go, a length of zero comes last unless the method calls for it.
	zeroFirst := announcesZero(cmp.Or(r.Request, &Request{}).Method, r.Body != nil && r.ProtoAtLeast(1, 1), r.TransferEncoding)
	head = f.appendTo(head, zeroFirst)
	head = r.Header.appendTo(head, func(name string) bool { return isFraming(name) || name == "Trailer" })
	if isZero && !wantsChunks && !zeroFirst && statusAllowsBody(r.StatusCode) {
		head = f.appendTo(head, true)
	}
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
	out = plain.AppendInt(append(append(out, proto...), ' '), code, 3)
	return append(append(append(out, ' '), reason...), "\r\n"...)
}
