package http

import (
	"bufio"
	"fmt"
	"html"
	"net"
	"net/url"
	"path"
	"strings"
	"time"
)

type Handler interface {
	ServeHTTP(ResponseWriter, *Request)
}

type HandlerFunc func(ResponseWriter, *Request)

func (f HandlerFunc) ServeHTTP(w ResponseWriter, r *Request) { f(w, r) }

// A ResponseWriter takes a handler's reply, until the handler returns.
type ResponseWriter interface {
	// Header may be changed until WriteHeader, and afterwards only for trailers.
	Header() Header
	// Write calls WriteHeader with StatusOK, if that has not been called.
	Write([]byte) (int, error)
	WriteHeader(statusCode int)
}

type Flusher interface {
	Flush()
}

type Hijacker interface {
	Hijack() (net.Conn, *bufio.ReadWriter, error)
}

// A Pusher would push with HTTP/2. No ResponseWriter here is one, but wrappers ask.
type Pusher interface {
	Push(target string, opts *PushOptions) error
}

type PushOptions struct {
	Method string
	Header Header
}

// Error replies with a line of plain text.
func Error(w ResponseWriter, error string, code int) {
	h := w.Header()
	delete(h, "Content-Length")
	h.Set("Content-Type", "text/plain; charset=utf-8")
	h.Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(code)
	fmt.Fprintln(w, error)
}

func NotFound(w ResponseWriter, r *Request) { Error(w, "404 page not found", StatusNotFound) }
func NotFoundHandler() Handler              { return HandlerFunc(NotFound) }

// StripPrefix serves paths that begin with prefix, as if they did not.
func StripPrefix(prefix string, h Handler) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) {
		stripped := *r.URL
		var plainHasIt, rawHasIt bool
		stripped.Path, plainHasIt = strings.CutPrefix(r.URL.Path, prefix)
		stripped.RawPath, rawHasIt = strings.CutPrefix(r.URL.RawPath, prefix)
		if !plainHasIt || !rawHasIt && r.URL.RawPath != "" {
			NotFound(w, r)
			return
		}
		inner := *r
		inner.URL = &stripped
		h.ServeHTTP(w, &inner)
	})
}

// Redirect sends the client to target, which may be relative to the request's path.
func Redirect(w ResponseWriter, r *Request, target string, code int) {
	if u, err := url.Parse(target); err == nil && u.Scheme == "" && u.Host == "" {
		where, _, _ := strings.Cut(target, "?")
		query := target[len(where):]
		if !strings.HasPrefix(where, "/") {
			dir, _ := path.Split(r.URL.EscapedPath())
			where = dir + where
		}
		target = cleanPath(where) + query
	}
	h := w.Header()
	h.Set("Location", escapeNonASCII(target))
	explains := !h.has("Content-Type") && (r.Method == MethodGet || r.Method == MethodHead)
	if explains {
		h.Set("Content-Type", "text/html; charset=utf-8")
	}
	w.WriteHeader(code)
	if explains && r.Method == MethodGet {
		fmt.Fprintf(w, "<a href=\"%s\">%s</a>.\n\n", html.EscapeString(target), StatusText(code))
	}
}

func RedirectHandler(url string, code int) Handler {
	return HandlerFunc(func(w ResponseWriter, r *Request) { Redirect(w, r, url, code) })
}

// cleanPath roots and cleans p, but keeps a final slash.
func cleanPath(p string) string {
	if strings.HasPrefix(p, "/") && !strings.Contains(p, "//") && !strings.Contains(p, "/.") {
		return p
	}
	clean := path.Clean("/" + p)
	if strings.HasSuffix(p, "/") && clean != "/" {
		clean += "/"
	}
	return clean
}

func escapeNonASCII(s string) string {
	var out []byte
	for _, c := range []byte(s) {
		if c < 0x80 {
			out = append(out, c)
		} else {
			out = fmt.Appendf(out, "%%%x", c)
		}
	}
	return string(out)
}

// A ResponseController reaches a ResponseWriter's optional methods, through wrappers that Unwrap.
type ResponseController struct{ writer ResponseWriter }

func NewResponseController(rw ResponseWriter) *ResponseController { return &ResponseController{rw} }

// ability finds the outermost writer that is an A.
func ability[A any](w ResponseWriter) (able A, err error) {
	for {
		if able, ok := w.(A); ok {
			return able, nil
		}
		wrapper, ok := w.(interface{ Unwrap() ResponseWriter })
		if !ok {
			return able, fmt.Errorf("%w", ErrNotSupported)
		}
		w = wrapper.Unwrap()
	}
}

// control calls a method of the outermost writer that has it.
func control[A any](c *ResponseController, call func(A) error) error {
	able, err := ability[A](c.writer)
	if err != nil {
		return err
	}
	return call(able)
}

type (
	errorFlusher   interface{ FlushError() error }
	readDeadliner  interface{ SetReadDeadline(time.Time) error }
	writeDeadliner interface{ SetWriteDeadline(time.Time) error }
	duplexer       interface{ EnableFullDuplex() error }
)

func (c *ResponseController) Flush() error {
	flusher, err := ability[Flusher](c.writer)
	if _, tells := flusher.(errorFlusher); tells || err != nil {
		return control(c, errorFlusher.FlushError)
	}
	flusher.Flush()
	return nil
}

func (c *ResponseController) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	hijacker, err := ability[Hijacker](c.writer)
	if err != nil {
		return nil, nil, err
	}
	return hijacker.Hijack()
}

func (c *ResponseController) EnableFullDuplex() error { return control(c, duplexer.EnableFullDuplex) }

func (c *ResponseController) SetReadDeadline(deadline time.Time) error {
	return control(c, func(w readDeadliner) error { return w.SetReadDeadline(deadline) })
}

func (c *ResponseController) SetWriteDeadline(deadline time.Time) error {
	return control(c, func(w writeDeadliner) error { return w.SetWriteDeadline(deadline) })
}
