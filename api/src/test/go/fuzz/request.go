// What a client sends, given to the real server on a connection that is only memory.
package fuzz

import (
	"bufio"
	"bytes"
	"io"
	"log"
	"net"
	"net/http"
	"strings"
	"time"
)

func seeds() []string {
	return []string{
		"GET /notes/a%20b/../c?x=1&y=%7e HTTP/1.1\r\nHost: h\r\nCookie: a=1; b=\"2\"\r\nAuthorization: Basic YTpi\r\n\r\n",
		"GET /file HTTP/1.1\r\nHost: h:80\r\nRange: bytes=1-3,-2\r\nIf-None-Match: W/\"a\", *\r\n" +
			"If-Modified-Since: Tue, 03 Feb 2026 04:05:06 GMT\r\n\r\nOPTIONS * HTTP/1.0\r\n\r\n",
		"POST http://u:p@[::1]:80/notes/1 HTTP/1.1\r\nHost: h\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n" +
			"Trailer: T\r\nContent-Type: application/x-www-form-urlencoded\r\n\r\n3;x=y\r\na=1\r\n0\r\nT: t\r\n\r\n",
		"PUT /notes/2 HTTP/1.1\r\nHost: h\r\nContent-Type: multipart/form-data; boundary=\"b\"\r\nContent-Length: 78\r\n\r\n" +
			"--b\r\nContent-Disposition: form-data; name=f; filename*=utf-8''a\r\n\r\nxy\r\n--b--\r\n",
	}
}

// exchange is a listener with one connection, and that connection.
type exchange struct {
	io.Reader
	reply    bytes.Buffer
	accepted bool
	closed   chan struct{}
}

func (e *exchange) Accept() (net.Conn, error) {
	if e.accepted {
		<-e.closed
		return nil, net.ErrClosed
	}
	e.accepted = true
	return e, nil
}

func (e *exchange) Close() error {
	select {
	case e.closed <- struct{}{}:
	default:
	}
	return nil
}

func (e *exchange) Write(p []byte) (int, error)    { return e.reply.Write(p) }
func (*exchange) Addr() net.Addr                   { return new(net.TCPAddr) }
func (*exchange) LocalAddr() net.Addr              { return new(net.TCPAddr) }
func (*exchange) RemoteAddr() net.Addr             { return new(net.TCPAddr) }
func (*exchange) SetDeadline(time.Time) error      { return nil }
func (*exchange) SetReadDeadline(time.Time) error  { return nil }
func (*exchange) SetWriteDeadline(time.Time) error { return nil }

var mux = http.NewServeMux()

func init() {
	mux.HandleFunc("/notes/{rest...}", func(w http.ResponseWriter, r *http.Request) {
		r.ParseMultipartForm(1 << 20)
		r.BasicAuth()
		for _, cookie := range r.Cookies() {
			http.SetCookie(w, cookie)
		}
		w.Header().Set("Echo", strings.Map(dropControls, r.PathValue("rest")+r.FormValue("x")))
		io.Copy(w, r.Body)
	})
	mux.HandleFunc("GET /file", func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "a.txt", time.Unix(2e9, 0), strings.NewReader("0123456789"))
	})
}

// dropControls keeps line ends, which the server must defuse. As in Go, it would send the others as
// they are, and a client would refuse them.
func dropControls(r rune) rune {
	if (r < ' ' || r == 0x7f) && r != '\r' && r != '\n' {
		return -1
	}
	return r
}

func accepts(input []byte) bool {
	var logged strings.Builder
	conn := &exchange{Reader: bytes.NewReader(input), closed: make(chan struct{}, 1)}
	server := http.Server{Handler: mux, ErrorLog: log.New(&logged, "", 0)}
	server.Serve(conn)
	if strings.Contains(logged.String(), "panic") {
		panic(logged.String())
	}
	if conn.reply.Len() == 0 {
		return false
	}
	response, err := http.ReadResponse(bufio.NewReader(&conn.reply), nil)
	if err != nil {
		panic("the reply is malformed: " + err.Error())
	}
	return response.StatusCode < http.StatusBadRequest
}
