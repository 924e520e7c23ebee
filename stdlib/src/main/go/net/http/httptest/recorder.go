// Package httptest runs handlers for tests: directly, or behind a server on loopback.
package httptest

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"internal/headers"
	"io"
	"net/http"
	"strconv"
	"strings"
)

const DefaultRemoteAddr = "1.2.3.4"

func NewRequest(method, target string, body io.Reader) *http.Request {
	return NewRequestWithContext(context.Background(), method, target, body)
}

// NewRequestWithContext makes a request as a handler would get it, or panics.
func NewRequestWithContext(ctx context.Context, method, target string, body io.Reader) *http.Request {
	head := cmp.Or(method, http.MethodGet) + " " + target + " HTTP/1.1\r\n\r\n"
	req, err := http.ReadRequest(bufio.NewReader(strings.NewReader(head)))
	if err != nil {
		panic("invalid NewRequest arguments; " + err.Error())
	}
	req.Host, req.RemoteAddr = cmp.Or(req.Host, "example.com"), "192.0.2.1:1234"
	if strings.HasPrefix(target, "https://") {
		const tls12 = 0x0303
		allocate(&req.TLS)
		req.TLS.Version, req.TLS.HandshakeComplete, req.TLS.ServerName = tls12, true, req.Host
	}
	if body != nil && body != io.Reader(http.NoBody) {
		if req.Body, _ = body.(io.ReadCloser); req.Body == nil {
			req.Body = io.NopCloser(body)
		}
		req.ContentLength = -1
		switch body.(type) {
		case *bytes.Buffer, *bytes.Reader, *strings.Reader:
			req.ContentLength = int64(body.(interface{ Len() int }).Len())
		}
	}
	return req.WithContext(ctx)
}

// allocate is new, for a type that this package cannot name.
func allocate[T any](p **T) { *p = new(T) }

// A ResponseRecorder is a ResponseWriter that keeps the reply.
type ResponseRecorder struct {
	Code      int
	HeaderMap http.Header   // as it is now; Result has it as it was sent
	Body      *bytes.Buffer // nil drops the body
	Flushed   bool

	begun  bool // whether WriteHeader has had its effect
	sent   http.Header
	result *http.Response
}

func NewRecorder() *ResponseRecorder {
	return &ResponseRecorder{Code: http.StatusOK, HeaderMap: http.Header{}, Body: new(bytes.Buffer)}
}

func (rw *ResponseRecorder) Header() http.Header {
	if rw.HeaderMap == nil {
		rw.HeaderMap = http.Header{}
	}
	return rw.HeaderMap
}

func (rw *ResponseRecorder) WriteHeader(code int) {
	if rw.begun {
		return
	}
	if code < 100 || code > 999 {
		panic(fmt.Sprintf("invalid WriteHeader code %v", code))
	}
	rw.Code, rw.begun, rw.sent = code, true, rw.Header().Clone()
}

func (rw *ResponseRecorder) Write(buf []byte) (int, error) {
	if _, hasType := rw.Header()["Content-Type"]; !rw.begun && !hasType && rw.HeaderMap.Get("Transfer-Encoding") == "" {
		rw.HeaderMap.Set("Content-Type", http.DetectContentType(buf))
	}
	rw.WriteHeader(http.StatusOK)
	if rw.Body != nil {
		rw.Body.Write(buf)
	}
	if len(buf) > 0 && (rw.Code < http.StatusOK || rw.Code == http.StatusNoContent || rw.Code == http.StatusNotModified) {
		return 0, http.ErrBodyNotAllowed
	}
	return len(buf), nil
}

func (rw *ResponseRecorder) WriteString(str string) (int, error) { return rw.Write([]byte(str)) }

func (rw *ResponseRecorder) Flush() {
	rw.WriteHeader(http.StatusOK)
	rw.Flushed = true
}

// Result is the reply as a client would get it. Call it once the handler has returned.
func (rw *ResponseRecorder) Result() *http.Response {
	if rw.result != nil {
		return rw.result
	}
	if rw.sent == nil {
		rw.sent = rw.HeaderMap.Clone()
	}
	code := cmp.Or(rw.Code, http.StatusOK)
	rw.result = &http.Response{
		Status: fmt.Sprintf("%03d %s", code, http.StatusText(code)), StatusCode: code,
		Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		Header: rw.sent, Body: http.NoBody, ContentLength: -1, Trailer: rw.trailer(),
	}
	if length, err := strconv.ParseUint(headers.Trim(rw.sent.Get("Content-Length")), 10, 63); err == nil {
		rw.result.ContentLength = int64(length)
	}
	if rw.Body != nil {
		rw.result.Body = io.NopCloser(bytes.NewReader(rw.Body.Bytes()))
	}
	return rw.result
}

// trailer is nil if none was announced or given.
func (rw *ResponseRecorder) trailer() http.Header {
	trailer, final := http.Header{}, rw.HeaderMap.Clone()
	announced, isDue := rw.sent["Trailer"]
	for name := range strings.SplitSeq(strings.Join(announced, ","), ",") {
		name = http.CanonicalHeaderKey(headers.Trim(name))
		if values, given := final[name]; given && headers.MayTrail(name) {
			trailer[name] = values
		}
	}
	for key, values := range final {
		if name, late := strings.CutPrefix(key, http.TrailerPrefix); late {
			isDue = true
			for _, value := range values {
				trailer.Add(name, value)
			}
		}
	}
	if !isDue {
		return nil
	}
	return trailer
}
