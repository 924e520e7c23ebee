package http

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	maxRedirects = 10

	// maxRedirectBody is the most that is read of a redirect, for the sake of keeping its connection.
	maxRedirectBody = 2 << 10
)

// A RoundTripper sends one request, and closes its body. It follows no redirect.
type RoundTripper interface {
	RoundTrip(*Request) (*Response, error)
}

// A Client adds redirects, cookies and a time limit to a RoundTripper. Its zero value is ready.
type Client struct {
	Transport     RoundTripper
	CheckRedirect func(req *Request, via []*Request) error
	Jar           CookieJar
	Timeout       time.Duration // for everything up to the end of the response's body
}

var DefaultClient = &Client{}

func Get(url string) (resp *Response, err error)  { return DefaultClient.Get(url) }
func Head(url string) (resp *Response, err error) { return DefaultClient.Head(url) }

func Post(url, contentType string, body io.Reader) (resp *Response, err error) {
	return DefaultClient.Post(url, contentType, body)
}

func PostForm(url string, data url.Values) (resp *Response, err error) {
	return DefaultClient.PostForm(url, data)
}

func (c *Client) Get(url string) (resp *Response, err error) { return c.ask(MethodGet, url, nil, nil) }
func (c *Client) Head(url string) (resp *Response, err error) {
	return c.ask(MethodHead, url, nil, nil)
}

func (c *Client) Post(url, contentType string, body io.Reader) (resp *Response, err error) {
	return c.ask(MethodPost, url, []string{contentType}, body)
}

func (c *Client) PostForm(url string, data url.Values) (resp *Response, err error) {
	return c.Post(url, "application/x-www-form-urlencoded", strings.NewReader(data.Encode()))
}

func (c *Client) ask(method, url string, contentType []string, body io.Reader) (*Response, error) {
	req, err := NewRequest(method, url, body)
	if err != nil {
		return nil, err
	}
	if contentType != nil {
		req.Header["Content-Type"] = contentType
	}
	return c.Do(req)
}

func (c *Client) transport() RoundTripper {
	if c.Transport == nil {
		return DefaultTransport
	}
	return c.Transport
}

func (c *Client) CloseIdleConnections() {
	if pool, ok := c.transport().(interface{ CloseIdleConnections() }); ok {
		pool.CloseIdleConnections()
	}
}

// Do sends req and follows redirects. A status such as 404 is no error. Every error is a *url.Error.
func (c *Client) Do(req *Request) (*Response, error) {
	if c.Timeout <= 0 {
		return c.follow(req)
	}
	expiry := &timeoutError{"context deadline exceeded (Client.Timeout exceeded while awaiting headers)"}
	ctx, cancel := context.WithTimeoutCause(req.Context(), c.Timeout, expiry)
	resp, err := c.follow(req.WithContext(ctx))
	if err == nil && !isEmpty(resp.Body) {
		resp.Body = &timedBody{resp.Body, expiry, cancel}
		return resp, nil
	}
	// Another RoundTripper may give the context's error, rather than its cause.
	if failure, ok := err.(*url.Error); ok && context.Cause(ctx) == error(expiry) {
		failure.Err = expiry
	}
	cancel()
	return resp, err
}

func (c *Client) follow(req *Request) (*Response, error) {
	method := cmp.Or(req.Method, MethodGet)
	fail := func(where string, err error) error {
		return &url.Error{Op: method[:1] + strings.ToLower(method[1:]), URL: where, Err: err}
	}
	// A RoundTripper or CheckRedirect may add to a header, and will do so again for the next request.
	carried := req.Header.Clone()
	for via := []*Request{req}; ; via = append(via, req) {
		resp, err := c.send(req)
		if err != nil {
			return nil, fail(withoutPassword(req.URL), err)
		}
		if c.Jar != nil && carried.has("Cookie") {
			dropCookies(carried, resp.Cookies())
		}
		next, err := redirection(via[0], req, resp, carried)
		if next == nil && err == nil {
			return resp, nil
		} else if err != nil {
			resp.Body.Close()
			return nil, fail(withoutPassword(req.URL), err)
		}
		if err = c.checkRedirect(next, via); err == ErrUseLastResponse {
			return resp, nil
		}
		io.CopyN(io.Discard, resp.Body, maxRedirectBody)
		resp.Body.Close()
		if err != nil {
			return resp, fail(resp.Header.first("Location"), err)
		}
		req = next
	}
}

func (c *Client) checkRedirect(req *Request, via []*Request) error {
	if c.CheckRedirect != nil {
		return c.CheckRedirect(req, via)
	}
	if len(via) >= maxRedirects {
		return fmt.Errorf("stopped after %d redirects", maxRedirects)
	}
	return nil
}

// send adds the credentials that belong to req's URL alone. As in Go, the caller sees the cookies.
func (c *Client) send(req *Request) (*Response, error) {
	if req.URL == nil || req.RequestURI != "" {
		req.closeBody()
		if req.URL == nil {
			return nil, errors.New("http: nil Request.URL")
		}
		return nil, errors.New("http: Request.RequestURI can't be set in client requests")
	}
	if req.Header == nil {
		req = req.WithContext(req.Context())
		req.Header = Header{}
	}
	site := req.URL
	if c.Jar != nil {
		if req.Host != "" { // which is the host that the server is asked for
			site = new(*site)
			site.Host = req.Host
		}
		for _, cookie := range c.Jar.Cookies(site) {
			req.AddCookie(cookie)
		}
	}
	if req.URL.User != nil && req.Header.first("Authorization") == "" {
		req = req.WithContext(req.Context())
		req.Header = req.Header.Clone()
		req.Header.Set("Authorization", basicAuth(req.URL.User))
	}
	resp, err := c.transport().RoundTrip(req)
	switch {
	case err != nil:
		return nil, err
	case resp == nil:
		return nil, fmt.Errorf("http: RoundTripper implementation (%T) returned a nil *Response with a nil error", c.transport())
	case resp.Body == nil:
		resp.Body = NoBody
	}
	if c.Jar != nil && resp.Header.has("Set-Cookie") {
		if cookies := resp.Cookies(); len(cookies) > 0 {
			c.Jar.SetCookies(site, cookies)
		}
	}
	return resp, nil
}

// redirection is the request that resp calls for, or nil if it is to be returned as it is. What it
// takes out of carried, the header of the first request, stays out for the rest of the chain.
func redirection(first, req *Request, resp *Response, carried Header) (next *Request, err error) {
	code, location := resp.StatusCode, resp.Header.first("Location")
	repeats := code == StatusTemporaryRedirect || code == StatusPermanentRedirect
	switch {
	case location == "" || !repeats && (code < StatusMovedPermanently || code > StatusSeeOther):
		return nil, nil
	case repeats && first.GetBody == nil && !isEmpty(first.Body):
		return nil, nil
	}
	next = &Request{Method: req.Method, Header: Header{}, Response: resp, ctx: req.ctx}
	if next.URL, err = req.URL.Parse(location); err != nil {
		return nil, fmt.Errorf("failed to parse Location header %q: %v", location, err)
	}
	if given, _ := url.Parse(location); req.Host != req.URL.Host && !given.IsAbs() {
		next.Host = req.Host
	}
	// Credentials go only to the same domain, or to one within it.
	from, to := nameToLookUp(first.URL.Hostname()), nameToLookUp(next.URL.Hostname())
	isTrusted := to == from || strings.HasSuffix(to, "."+from) && !strings.ContainsAny(to, ":%")
	for name := range carried {
		if !isTrusted && isCredential(name) || !repeats && describesBody(name) {
			delete(carried, name)
		}
	}
	if maps.Copy(next.Header, carried.Clone()); next.Referer() == "" && (req.URL.Scheme != "https" || next.URL.Scheme != "http") {
		next.Header.Set("Referer", refererOf(req))
	}
	if !repeats && req.Method != MethodHead {
		next.Method = MethodGet
	} else if repeats && req.GetBody != nil {
		next.GetBody, next.ContentLength = req.GetBody, req.ContentLength
		next.Body, err = req.GetBody()
	}
	return next, err
}

// dropCookies takes from a request's header the cookies that a response has replaced in the jar.
func dropCookies(h Header, replaced []*Cookie) {
	all := (&Request{Header: h}).Cookies()
	var kept []string
	for _, old := range all {
		if !slices.ContainsFunc(replaced, func(c *Cookie) bool { return c.Name == old.Name }) {
			kept = append(kept, old.pair())
		}
	}
	if len(kept) < len(all) {
		slices.Sort(kept)
		h.Set("Cookie", strings.Join(kept, "; "))
	}
}

func describesBody(name string) bool {
	switch CanonicalHeaderKey(name) {
	case "Content-Encoding", "Content-Language", "Content-Location", "Content-Type":
		return true
	}
	return false
}

func isCredential(name string) bool {
	switch CanonicalHeaderKey(name) {
	case "Authorization", "Www-Authenticate", "Cookie", "Cookie2", "Proxy-Authorization", "Proxy-Authenticate":
		return true
	}
	return false
}

func refererOf(req *Request) string {
	public := *req.URL
	public.User = nil
	return public.String()
}

func withoutPassword(u *url.URL) string { return strings.Replace(u.Redacted(), ":xxxxx@", ":***@", 1) }

// A timeoutError is a limit of this package's own that has passed.
type timeoutError struct{ text string }

func (e *timeoutError) Error() string        { return e.text }
func (e *timeoutError) Is(target error) bool { return target == context.DeadlineExceeded }
func (e *timeoutError) Temporary() bool      { return true }
func (e *timeoutError) Timeout() bool        { return true }

// A timedBody keeps a Client's timer running until it has been read or closed.
type timedBody struct {
	io.ReadCloser
	expiry error
	stop   context.CancelFunc
}

func (b *timedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == b.expiry {
		err = &timeoutError{"context deadline exceeded (Client.Timeout or context cancellation while reading body)"}
	} else if err == io.EOF {
		b.stop()
	}
	return n, err
}

func (b *timedBody) Close() error {
	defer b.stop()
	return b.ReadCloser.Close()
}
