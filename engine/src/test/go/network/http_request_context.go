// A request's context ends when its connection fails, whichever way that shows.
package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"
)

// A toldConn says when a read of it has failed.
type toldConn struct {
	net.Conn
	tell func()
}

func (c toldConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if err != nil {
		c.tell()
	}
	return n, err
}

type toldListener struct {
	net.Listener
	tell func()
}

func (l toldListener) Accept() (net.Conn, error) {
	c, err := l.Listener.Accept()
	return toldConn{c, l.tell}, err
}

// A scene is what a handler has to work with.
type scene struct {
	*http.ResponseController
	w          http.ResponseWriter
	r          *http.Request
	client     net.Conn
	readFailed chan struct{}
}

func serve(name, request string, act func(scene)) {
	l, _ := net.Listen("tcp", "127.0.0.1:0")
	client, _ := net.Dial("tcp", l.Addr().String())
	defer client.Close()
	readFailed, done := make(chan struct{}), make(chan error)
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		act(scene{http.NewResponseController(w), w, r, client, readFailed})
		done <- r.Context().Err()
	})}
	defer server.Close()
	go server.Serve(toldListener{l, sync.OnceFunc(func() { close(readFailed) })})
	io.WriteString(client, request)
	fmt.Println(name+":", <-done)
}

func main() {
	const get = "GET / HTTP/1.1\r\nHost: h\r\n\r\n"
	const post = "POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\npart"
	past := time.Unix(1, 0)
	serve("nothing wrong", get, func(s scene) {
		fmt.Println(strings.HasPrefix(fmt.Sprint(s.r.Context()), "context.Background.WithValue("))
	})
	serve("a flush fails", get, func(s scene) {
		s.SetWriteDeadline(past)
		s.Flush()
	})
	serve("a write fails", get, func(s scene) {
		s.SetWriteDeadline(past)
		s.w.Write(make([]byte, 1<<16))
	})
	serve("the body is late", post, func(s scene) {
		s.SetReadDeadline(past)
		io.ReadAll(s.r.Body)
	})
	serve("the body is cut", post, func(s scene) {
		s.client.Close()
		io.ReadAll(s.r.Body)
	})
	serve("the handler's read deadline passes", get, func(s scene) {
		s.SetReadDeadline(past)
		<-s.r.Context().Done()
	})
	serve("the client leaves before anybody asks", get, func(s scene) {
		s.client.Close()
		<-s.readFailed
		<-s.r.Context().Done()
	})
	serve("hijacked", get, func(s scene) {
		s.r.Context().Done()
		c, _, _ := s.Hijack()
		c.Close()
	})
}
