package http

import (
	"cmp"
	"context"
	"errors"
	"internal/oserror"
	"log"
	"maps"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const DefaultMaxHeaderBytes = 1 << 20

// Keys of a request's context, for the *Server and for the net.Addr at which the request came.
var (
	ServerContextKey    = &contextKey{"http-server"}
	LocalAddrContextKey = &contextKey{"local-addr"}
)

type contextKey struct{ name string }

func (k *contextKey) String() string { return "net/http context value " + k.name }

// A Server answers requests. Its zero value serves DefaultServeMux, with no timeouts.
type Server struct {
	Addr                         string
	Handler                      Handler
	DisableGeneralOptionsHandler bool
	ReadTimeout                  time.Duration // for a whole request
	ReadHeaderTimeout            time.Duration // zero for ReadTimeout
	WriteTimeout                 time.Duration // from the end of the request's header
	IdleTimeout                  time.Duration // zero for ReadTimeout
	MaxHeaderBytes               int
	ConnState                    func(net.Conn, ConnState)
	ErrorLog                     *log.Logger
	BaseContext                  func(net.Listener) context.Context
	ConnContext                  func(ctx context.Context, c net.Conn) context.Context

	closing      atomic.Bool
	noKeepAlives atomic.Bool

	mutex      sync.Mutex // guards the rest
	listeners  map[*net.Listener]struct{}
	conns      map[*conn]struct{}
	onShutdown []func()
}

// A ConnState is a stage in the life of a server's connection.
type ConnState int

const (
	StateNew ConnState = iota
	StateActive
	StateIdle
	StateHijacked
	StateClosed
)

func (c ConnState) String() string {
	if c < StateNew || c > StateClosed {
		return ""
	}
	return [...]string{"new", "active", "idle", "hijacked", "closed"}[c]
}

func ListenAndServe(addr string, handler Handler) error {
	return (&Server{Addr: addr, Handler: handler}).ListenAndServe()
}

func Serve(l net.Listener, handler Handler) error { return (&Server{Handler: handler}).Serve(l) }

func (s *Server) ListenAndServe() error {
	if s.closing.Load() {
		return ErrServerClosed
	}
	l, err := net.Listen("tcp", cmp.Or(s.Addr, ":http"))
	if err != nil {
		return err
	}
	return s.Serve(l)
}

// Serve starts a goroutine for each connection. It ends with an error, and closes l.
func (s *Server) Serve(l net.Listener) error {
	if !s.addListener(&l) {
		l.Close()
		return ErrServerClosed
	}
	defer s.closeListener(&l)
	ctx := context.Background()
	if s.BaseContext != nil {
		if ctx = s.BaseContext(l); ctx == nil {
			panic("BaseContext returned a nil context")
		}
	}
	ctx = context.WithValue(ctx, ServerContextKey, s)
	for pause := time.Duration(0); ; {
		socket, err := l.Accept()
		switch {
		case err == nil:
			pause = 0
			go s.newConn(ctx, socket).serve()
		case s.closing.Load():
			return ErrServerClosed
		case oserror.IsTemporary(err): // Such as too many open files.
			pause = min(max(2*pause, 5*time.Millisecond), time.Second)
			s.logf("http: Accept error: %v; retrying in %v", err, pause)
			time.Sleep(pause)
		default:
			return err
		}
	}
}

func (s *Server) addListener(l *net.Listener) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closing.Load() {
		return false
	}
	if s.listeners == nil {
		s.listeners, s.conns = map[*net.Listener]struct{}{}, map[*conn]struct{}{}
	}
	s.listeners[l] = struct{}{}
	return true
}

// closeListener closes l only the first time.
func (s *Server) closeListener(l *net.Listener) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if _, open := s.listeners[l]; !open {
		return nil
	}
	delete(s.listeners, l)
	return (*l).Close()
}

func (s *Server) stopListening() (err error) {
	s.mutex.Lock()
	s.closing.Store(true)
	listeners := slices.Collect(maps.Keys(s.listeners))
	s.mutex.Unlock()
	for _, l := range listeners {
		if failure := s.closeListener(l); !errors.Is(failure, net.ErrClosed) {
			err = cmp.Or(err, failure)
		}
	}
	return err
}

// track reports whether c may be served, which it may not if it came as the server was closing.
func (s *Server) track(c *conn) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.conns[c] = struct{}{}
	return !s.closing.Load()
}

func (s *Server) forget(c *conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.conns, c)
}

func (s *Server) openConns() []*conn {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Collect(maps.Keys(s.conns))
}

// Close drops every connection at once, but for those that were hijacked.
func (s *Server) Close() error {
	err := s.stopListening()
	for _, c := range s.openConns() {
		c.socket.Close()
	}
	return err
}

// Shutdown stops accepting, and waits until the requests in progress are answered or ctx ends.
func (s *Server) Shutdown(ctx context.Context) error {
	err := s.stopListening()
	s.mutex.Lock()
	for _, f := range s.onShutdown {
		go f()
	}
	s.mutex.Unlock()
	for pause := time.Millisecond; !s.closeIdle(); pause = min(2*pause, 100*time.Millisecond) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
	return err
}

// closeIdle reports whether every connection was idle.
func (s *Server) closeIdle() bool {
	all := true
	for _, c := range s.openConns() {
		all = c.closeIfIdle() && all
	}
	return all
}

// RegisterOnShutdown has Shutdown start f as a goroutine.
func (s *Server) RegisterOnShutdown(f func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.onShutdown = append(s.onShutdown, f)
}

func (s *Server) SetKeepAlivesEnabled(v bool) {
	if s.noKeepAlives.Store(!v); !v {
		s.closeIdle()
	}
}

func (s *Server) keepsAlive() bool { return !s.noKeepAlives.Load() && !s.closing.Load() }

func (s *Server) handlerFor(r *Request) Handler {
	switch {
	case r.RequestURI == "*" && r.Method == MethodOptions && !s.DisableGeneralOptionsHandler:
		return HandlerFunc(func(w ResponseWriter, _ *Request) { w.Header().Set("Content-Length", "0") })
	case s.Handler == nil:
		return DefaultServeMux
	}
	return s.Handler
}

func (s *Server) logf(format string, args ...any) {
	cmp.Or(s.ErrorLog, log.Default()).Printf(format, args...)
}
