// When a reply is chunked and how, what a Recorder's result holds, and when a client asks for gzip.
package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
)

var noise = regexp.MustCompile(`Date: .*\n|x{9,}`)

func main() {
	log.SetOutput(io.Discard)
	text := func(n int) string { return strings.Repeat("x", n) }
	slow := func(n int) io.Reader { return struct{ io.Reader }{strings.NewReader(text(n))} }
	handlers := []func(w http.ResponseWriter){
		func(w http.ResponseWriter) { io.Copy(w, slow(511)) },
		func(w http.ResponseWriter) { io.Copy(w, slow(600)) },
		func(w http.ResponseWriter) { io.WriteString(w, text(5000)) },
		func(w http.ResponseWriter) { w.Header()["Content-Length"] = nil; w.Write([]byte("a")) },
		func(w http.ResponseWriter) { w.Header().Set("Transfer-Encoding", "gzip"); w.Write([]byte("a")) },
		func(w http.ResponseWriter) {
			w.Header().Set("Trailer", "T, Host")
			w.Write([]byte("a"))
			w.Header().Set("Host", "h")
		},
		func(w http.ResponseWriter) { w.Write([]byte("a")); w.Header().Set(http.TrailerPrefix+"late", "1") },
		func(w http.ResponseWriter) { w.WriteHeader(100); w.WriteHeader(100) },
	}
	for _, handle := range handlers {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { handle(w) }))
		conn, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			panic(err)
		}
		io.WriteString(conn, "GET / HTTP/1.1\r\nHost: a.test\r\nConnection: close\r\n\r\n")
		wire, _ := io.ReadAll(conn)
		conn.Close()
		server.Close()
		recorder := httptest.NewRecorder()
		handle(recorder)
		fmt.Printf("%q %#v\n", noise.ReplaceAll(wire, nil), recorder.Result().Trailer)
	}
	untouched := &httptest.ResponseRecorder{}
	fmt.Println(untouched.Result().Status, untouched.Code, untouched.Result().Header == nil)

	for _, head := range []string{"HTTP/1.1 200 OK", "HTTP/1.0 200 OK"} {
		wire := head + "\r\nContent-Length: 4\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n"
		resp, _ := http.ReadResponse(bufio.NewReader(strings.NewReader(wire)), nil)
		body, err := io.ReadAll(resp.Body)
		fmt.Printf("%v %d %q %v\n", resp.Header, resp.ContentLength, body, err)
	}

	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { fmt.Printf("%q\n", r.Header["Accept-Encoding"]) }))
	defer server.Close()
	req, _ := http.NewRequest("GET", server.URL, nil)
	req.Header.Set("Accept-Encoding", "")
	if _, err := server.Client().Do(req); err != nil {
		panic(err)
	}
}
