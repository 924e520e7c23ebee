// Package http is a server and a client for HTTP/1.1, with a goroutine for each connection.
// It has no TLS and no HTTP/2.
//
// The two share the reading and writing of messages (header.go, framing.go, chunked.go). The server
// runs from server.go through conn.go to reply.go; the client from client.go through transport.go
// to exchange.go.
package http

import (
	"errors"
	"io"
	"time"
)

const (
	MethodGet     = "GET"
	MethodHead    = "HEAD"
	MethodPost    = "POST"
	MethodPut     = "PUT"
	MethodPatch   = "PATCH"
	MethodDelete  = "DELETE"
	MethodConnect = "CONNECT"
	MethodOptions = "OPTIONS"
	MethodTrace   = "TRACE"
)

// TimeFormat is the layout of times in headers, which must be in UTC.
const TimeFormat = "Mon, 02 Jan 2006 15:04:05 GMT"

var (
	ErrAbortHandler       = errors.New("net/http: abort Handler")
	ErrBodyNotAllowed     = errors.New("http: request method or response status code does not allow body")
	ErrBodyReadAfterClose = errors.New("http: invalid Read on closed Body")
	ErrContentLength      = errors.New("http: wrote more than the declared Content-Length")
	ErrHandlerTimeout     = errors.New("http: Handler timeout")
	ErrHijacked           = errors.New("http: connection has been hijacked")
	ErrLineTooLong        = errors.New("header line too long")
	ErrMissingFile        = errors.New("http: no such file")
	ErrNoCookie           = errors.New("http: named cookie not present")
	ErrNoLocation         = errors.New("http: no Location header in response")
	ErrServerClosed       = errors.New("http: Server closed")
	ErrUseLastResponse    = errors.New("net/http: use last response")

	ErrMissingBoundary = &ProtocolError{"no multipart boundary param in Content-Type"}
	ErrNotMultipart    = &ProtocolError{"request Content-Type isn't multipart/form-data"}
	ErrNotSupported    = &ProtocolError{"feature not supported"}
)

type ProtocolError struct {
	ErrorString string
}

func (pe *ProtocolError) Error() string { return pe.ErrorString }
func (pe *ProtocolError) Is(err error) bool {
	return pe == ErrNotSupported && err == errors.ErrUnsupported
}

// NoBody says that a request has no body, rather than one of unknown length.
var NoBody = noBody{}

type noBody struct{}

func (noBody) Close() error                     { return nil }
func (noBody) Read([]byte) (int, error)         { return 0, io.EOF }
func (noBody) WriteTo(io.Writer) (int64, error) { return 0, nil }

func isEmpty(body io.ReadCloser) bool { return body == nil || body == NoBody }

// tlsState gives the TLS fields a type. Only httptest.NewRequest sets one.
type tlsState struct {
	Version           uint16
	HandshakeComplete bool
	ServerName        string
}

// ParseTime reads any of the three forms that HTTP allows.
func ParseTime(text string) (t time.Time, err error) {
	for _, layout := range [...]string{TimeFormat, time.RFC850, time.ANSIC} {
		if t, err = time.Parse(layout, text); err == nil {
			break
		}
	}
	return t, err
}

// ParseHTTPVersion reads text such as "HTTP/1.1".
func ParseHTTPVersion(vers string) (major, minor int, ok bool) {
	if len(vers) != len("HTTP/1.1") || vers[:5] != "HTTP/" || vers[5]-'0' > 9 || vers[6] != '.' || vers[7]-'0' > 9 {
		return 0, 0, false
	}
	return int(vers[5] - '0'), int(vers[7] - '0'), true
}

// after is the time when a timeout that begins now will end. No timeout gives the zero Time.
func after(timeout time.Duration) time.Time {
	if timeout <= 0 {
		return time.Time{}
	}
	return time.Now().Add(timeout)
}
