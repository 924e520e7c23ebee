package http

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"internal/headers"
	"io"
	"maps"
	"mime/multipart"
	"net/url"
	"slices"
	"strings"
)

// A Request is one that a server has received, or that a client is to send.
type Request struct {
	Method           string // for a client, "" is GET
	URL              *url.URL
	Proto            string
	ProtoMajor       int
	ProtoMinor       int
	Header           Header
	Body             io.ReadCloser
	GetBody          func() (io.ReadCloser, error) // lets a client send the body again
	ContentLength    int64                         // -1 if unknown; for a client, so is 0 with a Body
	TransferEncoding []string
	Close            bool // whether the connection ends after the response
	Host             string
	Form             url.Values
	PostForm         url.Values
	MultipartForm    *multipart.Form
	Trailer          Header
	RemoteAddr       string
	RequestURI       string
	TLS              *tlsState
	Response         *Response // the redirect that led to this request
	Pattern          string    // of the ServeMux, which matched

	ctx        context.Context
	pathValues []pathValue
}

type pathValue struct{ name, value string }

func NewRequest(method, url string, body io.Reader) (*Request, error) {
	return NewRequestWithContext(context.Background(), method, url, body)
}

// NewRequestWithContext learns the length of a body that is in memory, and how to send it again.
func NewRequestWithContext(ctx context.Context, method, rawURL string, body io.Reader) (*Request, error) {
	if method = cmp.Or(method, MethodGet); !headers.IsToken(method) {
		return nil, fmt.Errorf("net/http: invalid method %q", method)
	}
	if ctx == nil {
		return nil, errors.New("net/http: nil Context")
	}
	u, err := url.Parse(rawURL)
	if err != nil {
		return nil, err
	}
	u.Host = strings.TrimSuffix(u.Host, ":")
	r := &Request{Method: method, URL: u, Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1, Header: Header{}, Host: u.Host, ctx: ctx}
	if r.Body, _ = body.(io.ReadCloser); r.Body == nil && body != nil {
		r.Body = io.NopCloser(body)
	}
	switch content := body.(type) {
	case *bytes.Buffer:
		r.rememberBody(bytes.NewReader(content.Bytes()), content.Len())
	case *bytes.Reader:
		snapshot := *content
		r.rememberBody(&snapshot, content.Len())
	case *strings.Reader:
		snapshot := *content
		r.rememberBody(&snapshot, content.Len())
	}
	return r, nil
}

// rememberBody notes that the body is the last bytes of content.
func (r *Request) rememberBody(content interface {
	io.ReaderAt
	Size() int64
}, unread int) {
	length := int64(unread)
	r.ContentLength = length
	r.GetBody = func() (io.ReadCloser, error) {
		if length == 0 {
			return NoBody, nil
		}
		return io.NopCloser(io.NewSectionReader(content, content.Size()-length, length)), nil
	}
	if length == 0 {
		r.Body = NoBody
	}
}

// Context ends, on a server, when the client goes away or the handler returns.
func (r *Request) Context() context.Context {
	if r.ctx == nil {
		return context.Background()
	}
	return r.ctx
}

// WithContext makes a shallow copy.
func (r *Request) WithContext(ctx context.Context) *Request {
	if ctx == nil {
		panic("nil context")
	}
	changed := *r
	changed.ctx = ctx
	return &changed
}

// Clone makes a copy that shares only the body and uploaded files.
func (r *Request) Clone(ctx context.Context) *Request {
	c := r.WithContext(ctx)
	if r.URL != nil {
		c.URL = new(*r.URL)
	}
	c.Header, c.Trailer = r.Header.Clone(), r.Trailer.Clone()
	c.Form, c.PostForm = url.Values(Header(r.Form).Clone()), url.Values(Header(r.PostForm).Clone())
	c.TransferEncoding = slices.Clone(r.TransferEncoding)
	if form := r.MultipartForm; form != nil {
		c.MultipartForm = &multipart.Form{Value: Header(form.Value).Clone(), File: maps.Clone(form.File)}
	}
	return c
}

func (r *Request) Referer() string   { return r.Header.first("Referer") }
func (r *Request) UserAgent() string { return r.Header.first("User-Agent") }

func (r *Request) ProtoAtLeast(major, minor int) bool {
	return r.ProtoMajor > major || r.ProtoMajor == major && r.ProtoMinor >= minor
}

// PathValue is what the named wildcard of the ServeMux pattern matched, or "".
func (r *Request) PathValue(name string) string {
	for _, v := range r.pathValues {
		if v.name == name {
			return v.value
		}
	}
	return ""
}

func (r *Request) SetPathValue(name, value string) {
	r.pathValues = append([]pathValue{{name, value}}, r.pathValues...)
}

func (r *Request) BasicAuth() (username, password string, ok bool) {
	scheme, encoded, _ := strings.Cut(r.Header.first("Authorization"), " ")
	pair, err := base64.StdEncoding.DecodeString(encoded)
	if username, password, ok = strings.Cut(string(pair), ":"); !ok || err != nil || !strings.EqualFold(scheme, "Basic") {
		return "", "", false
	}
	return username, password, true
}

func (r *Request) SetBasicAuth(username, password string) {
	r.Header.Set("Authorization", basicAuth(url.UserPassword(username, password)))
}

func basicAuth(user *url.Userinfo) string {
	password, _ := user.Password()
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password))
}

func (r *Request) closeBody() {
	if r.Body != nil {
		r.Body.Close()
	}
}
