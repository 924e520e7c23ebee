package httptest

import (
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
)

// A Server listens on a free port of loopback.
type Server struct {
	URL      string // such as "http://127.0.0.1:40001"
	Listener net.Listener
	Config   *http.Server

	client  *http.Client
	running sync.WaitGroup // the listener and each connection

	mutex  sync.Mutex
	conns  map[net.Conn]http.ConnState
	closed bool
}

func NewServer(handler http.Handler) *Server {
	s := NewUnstartedServer(handler)
	s.Start()
	return s
}

// NewUnstartedServer leaves time to change Config before Start.
func NewUnstartedServer(handler http.Handler) *Server {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic("httptest: failed to listen on a port: " + err.Error())
	}
	return &Server{Listener: l, Config: &http.Server{Handler: handler}}
}

func (s *Server) Start() {
	if s.URL != "" {
		panic("Server already started")
	}
	s.URL = "http://" + s.Listener.Addr().String()
	s.client = &http.Client{Transport: &http.Transport{DialContext: s.dial}}
	s.conns = map[net.Conn]http.ConnState{}
	hook := s.Config.ConnState
	s.Config.ConnState = func(c net.Conn, state http.ConnState) {
		if hook != nil {
			hook(c, state)
		}
		s.note(c, state)
	}
	s.running.Go(func() { s.Config.Serve(s.Listener) })
}

// Client returns a client whose connections Close will drop. To it, example.com and the names
// under that are this server.
func (s *Server) Client() *http.Client { return s.client }

func (s *Server) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if host, _, _ := net.SplitHostPort(address); strings.HasSuffix("."+host, ".example.com") {
		address = s.Listener.Addr().String()
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

func (s *Server) note(c net.Conn, state http.ConnState) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.conns[c] = state
	switch state {
	case http.StateNew:
		s.running.Add(1)
	case http.StateHijacked, http.StateClosed:
		delete(s.conns, c)
		s.running.Done()
	}
	if s.closed && isWaiting(state) {
		c.Close()
	}
}

func isWaiting(state http.ConnState) bool { return state == http.StateNew || state == http.StateIdle }

// Close waits for the requests in progress.
func (s *Server) Close() {
	s.Listener.Close()
	s.Config.SetKeepAlivesEnabled(false)
	s.mutex.Lock()
	s.closed = true
	for c, state := range s.conns {
		if isWaiting(state) {
			c.Close()
		}
	}
	s.mutex.Unlock()
	http.DefaultClient.CloseIdleConnections()
	if s.client != nil {
		s.client.CloseIdleConnections()
	}
	s.running.Wait()
}

func (s *Server) CloseClientConnections() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for c := range s.conns {
		c.Close()
	}
}
