package http

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"internal/headers"
	"internal/punycode"
	"net"
	"net/url"
	"slices"
	"strings"
	"time"
)

const DefaultMaxIdleConnsPerHost = 2

var DefaultTransport RoundTripper = &Transport{
	Proxy:                 ProxyFromEnvironment,
	DialContext:           (&net.Dialer{Timeout: 30 * time.Second, KeepAlive: 30 * time.Second}).DialContext,
	MaxIdleConns:          100,
	IdleConnTimeout:       90 * time.Second,
	ExpectContinueTimeout: time.Second,
}

// A Transport is the RoundTripper that uses the network. It keeps connections for later requests.
// A limit or a timeout of zero is none, but for MaxIdleConnsPerHost and MaxResponseHeaderBytes.
type Transport struct {
	Proxy                  func(*Request) (*url.URL, error)
	DialContext            func(ctx context.Context, network, addr string) (net.Conn, error)
	Dial                   func(network, addr string) (net.Conn, error)
	DisableKeepAlives      bool
	DisableCompression     bool
	MaxIdleConns           int
	MaxIdleConnsPerHost    int
	MaxConnsPerHost        int
	IdleConnTimeout        time.Duration
	ResponseHeaderTimeout  time.Duration
	ExpectContinueTimeout  time.Duration // zero sends a body at once, whatever it expects
	MaxResponseHeaderBytes int64
	WriteBufferSize        int
	ReadBufferSize         int

	// These have no effect, as there is no TLS or HTTP/2.
	TLSHandshakeTimeout time.Duration
	ForceAttemptHTTP2   bool

	pool pool
}

// Clone copies the settings, and none of the connections.
func (t *Transport) Clone() *Transport {
	t.pool.mutex.Lock()
	defer t.pool.mutex.Unlock()
	clone := *t
	clone.pool = pool{}
	return &clone
}

func (t *Transport) CloseIdleConnections() { t.pool.closeIdle() }

func (t *Transport) RoundTrip(req *Request) (*Response, error) {
	resp, err := t.roundTrip(req.withBodyChecked())
	if err == nil {
		resp.Request = req
	}
	return resp, err
}

func (t *Transport) roundTrip(req *Request) (*Response, error) {
	address, head, asksGzip, err := t.prepare(req)
	if err != nil {
		req.closeBody()
		return nil, err
	}
	for content := req.content(); ; {
		l, err := t.connect(req.Context(), address)
		if err != nil {
			if content != nil {
				content.Close()
			}
			return nil, err
		}
		wasUsed := l.used
		resp, answered, err := l.exchange(req, head, content)
		if err == nil && asksGzip {
			resp.gunzip()
		}
		// A server may close an idle connection just as it is taken.
		if err == nil || answered || !wasUsed || !req.isRepeatable() {
			return resp, err
		}
		if !isEmpty(content) {
			if content, err = req.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}

func (r *Request) isRepeatable() bool {
	harmless := slices.Contains([]string{"", MethodGet, MethodHead, MethodOptions, MethodTrace}, r.Method)
	return (isEmpty(r.Body) || r.GetBody != nil) && (harmless || r.Header.has("Idempotency-Key") || r.Header.has("X-Idempotency-Key"))
}

// prepare says where to connect, and what to send before the body.
func (t *Transport) prepare(req *Request) (address string, head []byte, asksGzip bool, err error) {
	if err := checkSendable(req); err != nil {
		return "", nil, false, err
	}
	var proxy *url.URL
	if t.Proxy != nil {
		if proxy, err = t.Proxy(req); err != nil {
			return "", nil, false, err
		}
	}
	extra := Header{}
	asksGzip = !t.DisableCompression && req.Header.first("Accept-Encoding") == "" && req.Header.first("Range") == "" && req.Method != MethodHead
	if asksGzip {
		extra.Set("Accept-Encoding", "gzip")
	}
	if t.DisableKeepAlives && !req.Close && !req.Header.lists("Connection", "close") && !req.Header.asksUpgrade() {
		extra.Set("Connection", "close")
	}
	if proxy != nil && proxy.User != nil {
		extra.Set("Proxy-Authorization", basicAuth(proxy.User))
	}
	peer := cmp.Or(proxy, req.URL)
	if peer.Scheme != "http" {
		return "", nil, false, fmt.Errorf("a proxy that speaks %s is not supported by gmpgo", peer.Scheme)
	}
	for _, host := range []string{req.URL.Hostname(), peer.Hostname()} {
		if !punycode.NeedsOnlyLowering(host) {
			return "", nil, false, fmt.Errorf("mapping the host name %+q by IDNA is not supported by gmpgo: write it in ASCII, or use --library=go", host)
		}
	}
	head, err = req.head(proxy != nil, extra)
	return net.JoinHostPort(nameToLookUp(peer.Hostname()), cmp.Or(peer.Port(), "80")), head, asksGzip, err
}

func checkSendable(req *Request) error {
	switch {
	case req.URL == nil:
		return errors.New("http: nil Request.URL")
	case req.Header == nil:
		return errors.New("http: nil Request.Header")
	}
	if err := cmp.Or(checkFields(req.Header, "header"), checkFields(req.Trailer, "trailer")); err != nil {
		return err
	}
	switch {
	case req.URL.Scheme == "https":
		return errors.New("https is not supported by gmpgo")
	case req.URL.Scheme != "http":
		return fmt.Errorf("unsupported protocol scheme %q", req.URL.Scheme)
	case req.URL.Host == "":
		return errors.New("http: no Host in request URL")
	}
	return nil
}

func checkFields(h Header, part string) error {
	for name, values := range h {
		if !headers.IsToken(name) {
			return fmt.Errorf("net/http: invalid %s field name %q", part, name)
		}
		if !headers.IsValue(strings.Join(values, "")) {
			return fmt.Errorf("net/http: invalid %s field value for %q", part, name)
		}
	}
	return nil
}

// connect takes an idle connection, or makes one.
func (t *Transport) connect(ctx context.Context, address string) (*link, error) {
	l, err := t.pool.take(ctx, address, t.MaxConnsPerHost)
	if l != nil || err != nil {
		return l, err
	}
	var socket net.Conn
	switch {
	case t.DialContext != nil:
		socket, err = t.DialContext(ctx, "tcp", address)
	case t.Dial != nil:
		socket, err = t.Dial("tcp", address)
	default:
		socket, err = new(net.Dialer).DialContext(ctx, "tcp", address)
	}
	if err != nil {
		t.pool.vacate(address)
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return newLink(t, address, socket), nil
}
