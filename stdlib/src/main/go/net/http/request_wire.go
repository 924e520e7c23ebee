package http

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"internal/headers"
	"internal/punycode"
	"io"
	"net/url"
	"slices"
	"strings"
	"time"
)

const userAgent = "Go-http-client/1.1"

// ReadRequest reads a request's head. Its body reads on from b.
func ReadRequest(b *bufio.Reader) (*Request, error) {
	r, _, err := readRequest(b, 1<<63-1)
	if err == nil {
		delete(r.Header, "Host")
	}
	return r, err
}

// readRequest leaves Host in the header, and says whether a name has spaces, for the server to check.
func readRequest(b *bufio.Reader, limit int) (r *Request, spaced bool, err error) {
	line, limit, err := headers.ReadLine(b, limit)
	if err != nil {
		return nil, false, err
	}
	r = &Request{}
	if err := r.parseFirstLine(line); err != nil {
		return nil, false, err
	}
	block, err := headers.Read(b, limit)
	if err != nil {
		return nil, false, err
	}
	if r.Header = block.Fields; len(r.Header["Host"]) > 1 {
		return nil, false, errors.New("too many Host headers")
	}
	if r.Host = r.URL.Host; r.Host == "" {
		r.Host = r.Header.first("Host")
	}
	r.Header.translatePragma()
	r.Close = r.Header.endsConnection(r.ProtoMajor, r.ProtoMinor)
	// What two readers might take differently is how one request is smuggled inside another.
	if r.Header.has("Transfer-Encoding") && (r.Header.has("Content-Length") || !r.ProtoAtLeast(1, 1)) {
		return nil, false, errors.New("http: Transfer-Encoding in a request with Content-Length or before HTTP/1.1")
	}
	f, err := takeFraming(r.Header, r.ProtoAtLeast(1, 1))
	if err != nil {
		return nil, false, err
	}
	if !f.chunked {
		f.length = max(f.length, 0)
	}
	r.ContentLength, r.TransferEncoding, r.Trailer = f.length, f.encodings(), f.trailer
	r.Body = f.body(b, &r.Trailer)
	return r, block.Spaced, nil
}

func (r *Request) parseFirstLine(line string) (err error) {
	var rest string
	var ok bool
	r.Method, rest, _ = strings.Cut(line, " ")
	if r.RequestURI, r.Proto, ok = strings.Cut(rest, " "); !ok {
		return fmt.Errorf("malformed HTTP request %q", line)
	}
	if !headers.IsToken(r.Method) {
		return fmt.Errorf("invalid method %q", r.Method)
	}
	if r.ProtoMajor, r.ProtoMinor, ok = ParseHTTPVersion(r.Proto); !ok {
		return fmt.Errorf("malformed HTTP version %q", r.Proto)
	}
	if r.Method != MethodConnect || strings.HasPrefix(r.RequestURI, "/") {
		r.URL, err = url.ParseRequestURI(r.RequestURI)
	} else if r.URL, err = url.ParseRequestURI("http://" + r.RequestURI); err == nil {
		r.URL.Scheme = ""
	}
	return err
}

// isHost reports whether s has only bytes that a host and a port may have.
func isHost(s string) bool {
	for i := range len(s) {
		c := s[i]
		if isPlain := 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= ':' || c == '.'; !isPlain && strings.IndexByte("!$%&'()*+,-;=[]_~", c) < 0 {
			return false
		}
	}
	return true
}

// Write sends the request as a client would, and closes its body. WriteProxy names the whole URL.
func (r *Request) Write(w io.Writer) error      { return r.write(w, false) }
func (r *Request) WriteProxy(w io.Writer) error { return r.write(w, true) }

func (r *Request) write(w io.Writer, toProxy bool) (err error) {
	r = r.withBodyChecked()
	if r.Body != nil {
		defer func() { err = cmp.Or(err, r.Body.Close()) }()
	}
	head, err := r.head(toProxy, nil)
	if err == nil {
		_, err = w.Write(head)
	}
	if err != nil || r.content() == nil {
		return err
	}
	return r.framing().writeBody(w, r.Body)
}

// withBodyChecked gives r, or a copy without a body that has turned out empty. Servers may refuse a
// chunked GET, which is what a wrapper around an empty body would otherwise make.
func (r *Request) withBodyChecked() *Request {
	const patience = 200 * time.Millisecond
	if isEmpty(r.Body) || r.ContentLength > 0 || len(r.TransferEncoding) > 0 ||
		!slices.Contains([]string{"", MethodGet, MethodHead, MethodDelete, MethodOptions, "PROPFIND", "SEARCH"}, r.Method) {
		return r
	}
	content := &peekedBody{Closer: r.Body, peeked: make(chan struct{})}
	go func() {
		first := make([]byte, 1)
		_, content.failure = io.ReadFull(r.Body, first)
		content.source = io.MultiReader(bytes.NewReader(first), r.Body)
		close(content.peeked)
	}()
	checked := *r
	checked.Body = content
	select {
	case <-content.peeked:
		if content.failure == io.EOF {
			content.Close()
			checked.Body, checked.ContentLength = nil, 0
		}
	case <-time.After(patience):
	}
	return &checked
}

// A peekedBody is one whose first byte another goroutine may still be waiting for.
type peekedBody struct {
	io.Closer
	source  io.Reader
	peeked  chan struct{}
	failure error
}

func (b *peekedBody) Read(p []byte) (int, error) {
	if <-b.peeked; b.failure != nil {
		return 0, b.failure
	}
	return b.source.Read(p)
}

// content is the body, or nil if nothing follows the head.
func (r *Request) content() io.ReadCloser {
	if r.Body == NoBody && !isChunked(r.TransferEncoding) {
		return nil
	}
	return r.Body
}

func (r *Request) framing() framing {
	switch {
	case r.content() == nil:
		return framing{}
	case isChunked(r.TransferEncoding):
	case r.ContentLength > 0:
		return framing{length: r.ContentLength}
	case len(r.TransferEncoding) > 0 || r.Method == MethodConnect:
		return framing{length: unknownLength}
	}
	return framing{unknownLength, true, r.Trailer}
}

// wireHost is the Host header: in ASCII, and without the zone of an address, which means nothing to the peer.
func (r *Request) wireHost() string {
	host := cmp.Or(r.Host, r.URL.Host)
	if name, port, hasPort := strings.Cut(host, ":"); hasPort {
		host = punycode.Host(name) + ":" + port
	} else {
		host = punycode.Host(name)
	}
	zone, end := strings.LastIndexByte(host, '%'), strings.LastIndexByte(host, ']')
	if strings.HasPrefix(host, "[") && zone >= 0 && zone < end && isHost(host) {
		return host[:zone] + host[end:]
	}
	return host
}

// head is all that goes before the body, with the extra headers last.
func (r *Request) head(toProxy bool, extra Header) ([]byte, error) {
	if r.URL == nil {
		return nil, errors.New("http: Request.Write on Request with no Host or URL set")
	}
	method, host, target := cmp.Or(r.Method, MethodGet), r.wireHost(), r.URL.RequestURI()
	if !toProxy && !isHost(host) {
		host = "" // as Go sends it: no part of it can be trusted
	}
	if toProxy && r.URL.Scheme != "" && r.URL.Opaque == "" {
		target = r.URL.Scheme + "://" + host + target
	} else if method == MethodConnect && r.URL.Path == "" {
		target = cmp.Or(r.URL.Opaque, host)
	}
	switch {
	case !headers.IsToken(method):
		return nil, fmt.Errorf("net/http: invalid method %q", method)
	case !isHost(host):
		return nil, errors.New("http: invalid Host header")
	case !headers.IsValue(target):
		return nil, errors.New("net/http: can't write control character in Request.URL")
	case r.Body == nil && r.ContentLength != 0:
		return nil, fmt.Errorf("http: Request.ContentLength=%d with nil Body", r.ContentLength)
	}
	out := appendField([]byte(method+" "+target+" HTTP/1.1\r\n"), "Host", host)
	if !r.Header.has("User-Agent") {
		out = appendField(out, "User-Agent", userAgent)
	} else if r.UserAgent() != "" {
		out = appendField(out, "User-Agent", r.UserAgent())
	}
	if r.Close && !r.Header.lists("Connection", "close") {
		out = appendField(out, "Connection", "close")
	}
	f := r.framing()
	if err := f.checkTrailer(); err != nil {
		return nil, err
	}
	out = f.appendTo(out, announcesZero(method, r.Body != nil, r.TransferEncoding))
	out = r.Header.appendTo(out, func(name string) bool {
		return isFraming(name) || name == "Trailer" || name == "Host" || name == "User-Agent"
	})
	return append(extra.appendTo(out, omitNone), "\r\n"...), nil
}
