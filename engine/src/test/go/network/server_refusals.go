// Requests that are malformed or too large are refused, and nothing after them is served.
package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
)

func main() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := io.ReadAll(r.Body); err != nil {
			http.Error(w, "unreadable", 400)
		}
	}))
	defer server.Close()
	const post, chunked = "POST / HTTP/1.1|Host: h|", "POST / HTTP/1.1|Host: h|Transfer-Encoding: chunked||"
	for _, text := range []string{
		"nonsense||", "GET /||", "GET  / HTTP/1.1|Host: h||", "G<T / HTTP/1.1|Host: h||", "GET nowhere HTTP/1.1|Host: h||",
		"GET /%zz HTTP/1.1|Host: h||", "GET / HTTP/2.0|Host: h||", "GET / HTTP/1.10|Host: h||", "GET / HTTP/1.1||",
		"GET / HTTP/1.1|Host: a|Host: b||", "GET / HTTP/1.1|Host: a b||", "GET / HTTP/1.1| Host: h||",
		post + "No colon||", post + "Content-Length : 0||", post + ": empty||", post + "A: b\x00||", post + "A: b\rc||",
		post + "Content-Length: 1|Content-Length: 2||ab", post + "Content-Length: 1|Content-Length: 1||a",
		post + "Content-Length: -1||", post + "Content-Length: +1||a", post + "Content-Length: 1, 1||a", post + "Content-Length:||",
		post + "Content-Length: 99999999999999999999||", post + "Transfer-Encoding: gzip||",
		post + "Transfer-Encoding: chunked|Transfer-Encoding: chunked||0||", post + "Transfer-Encoding: CHUNKED||0||",
		post + "Expect: miracles||",
		chunked + "z|a|0||", chunked + "-1|a|0||", chunked + "1\na|0||", chunked + "1|ab|0||", chunked + "0x1|a|0||",
		chunked + "ffffffffffffffffff|a|0||", chunked + "0|bad trailer||",
		post + "Big: " + strings.Repeat("x", 1<<20-100) + "||", post + "Big: " + strings.Repeat("x", 1<<20+10000) + "||",
	} {
		c, _ := net.Dial("tcp", server.Listener.Addr().String())
		io.WriteString(c, strings.ReplaceAll(text+"GET / HTTP/1.1|Host: h||", "|", "\r\n"))
		c.(*net.TCPConn).CloseWrite()
		reply, _ := io.ReadAll(c)
		c.Close()
		status, _, _ := strings.Cut(string(reply), "\r\n")
		fmt.Printf("%.70q\n  %s, %d in all\n", strings.TrimPrefix(text, post), status, strings.Count(string(reply), "HTTP/1.1 "))
	}
	// A bad first line is refused without waiting for more.
	c, _ := net.Dial("tcp", server.Listener.Addr().String())
	defer c.Close()
	io.WriteString(c, "hello?\n")
	reply, _ := io.ReadAll(c)
	fmt.Printf("%q\n", reply)
}
