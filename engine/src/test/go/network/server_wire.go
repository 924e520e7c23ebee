// The bytes that the server sends: framing chosen for each reply, HTTP/1.0, pipelining and trailers.
package main

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
)

var date, filler = regexp.MustCompile(`Date: [^\r]*GMT`), regexp.MustCompile(`x{20,}`)

func main() {
	mux := http.NewServeMux()
	on := func(path string, f func(w http.ResponseWriter, r *http.Request)) { mux.HandleFunc(path, f) }
	on("/empty", func(w http.ResponseWriter, r *http.Request) {})
	on("/short", func(w http.ResponseWriter, r *http.Request) { io.WriteString(w, "hi") })
	on("/2048", func(w http.ResponseWriter, r *http.Request) { w.Write([]byte(strings.Repeat("x", 2048))) })
	on("/2049", func(w http.ResponseWriter, r *http.Request) { w.Write([]byte(strings.Repeat("x", 2049))) })
	on("/204", func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(204)
		fmt.Println(w.Write([]byte("no")))
	})
	on("/odd", func(w http.ResponseWriter, r *http.Request) { w.WriteHeader(599) })
	on("/declared", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "3")
		w.Write([]byte("abc"))
		fmt.Println(w.Write([]byte("d")))
	})
	on("/owing", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "30")
		w.Write([]byte("abc"))
	})
	on("/flush", func(w http.ResponseWriter, r *http.Request) {
		w.Write([]byte("one"))
		http.NewResponseController(w).Flush()
		w.Write([]byte("two"))
	})
	on("/trailer", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Trailer", "Sum")
		w.Write([]byte("body"))
		w.Header().Set("Sum", "1")
		w.Header().Set(http.TrailerPrefix+"Late", "2")
	})
	on("/hints", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Link", "</a>")
		w.WriteHeader(103)
		w.Header()["Date"], w.Header()["Content-Type"] = nil, nil
		w.Write([]byte("<html>"))
	})
	on("/text", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Note", r.FormValue("v"))
		w.Header()["Bad Name"] = []string{"dropped"}
		http.Redirect(w, r, r.FormValue("v"), 302)
	})
	on("/echo", func(w http.ResponseWriter, r *http.Request) {
		data, err := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s %v %d %v %v %v %s", data, err, r.ContentLength, r.TransferEncoding, r.Header, r.Trailer, r.Host)
	})
	on("/hijack", func(w http.ResponseWriter, r *http.Request) {
		r.Context().Done()
		c, buffers, _ := w.(http.Hijacker).Hijack()
		defer c.Close()
		line, _ := buffers.ReadString('\n')
		_, err := w.Write(nil)
		fmt.Fprint(c, "raw ", line, err)
	})
	on("/own", func(w http.ResponseWriter, r *http.Request) {
		for name, values := range r.URL.Query() {
			w.Header()[name] = values
		}
		w.(io.ReaderFrom).ReadFrom(strings.NewReader("hi"))
	})
	on("/panic", func(w http.ResponseWriter, r *http.Request) { panic("oops") })
	server := httptest.NewUnstartedServer(mux)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.Start()
	defer server.Close()
	send := func(text string) {
		c, _ := net.Dial("tcp", server.Listener.Addr().String())
		defer c.Close()
		io.WriteString(c, strings.ReplaceAll(text, "|", "\r\n"))
		c.(*net.TCPConn).CloseWrite()
		reply, _ := io.ReadAll(c)
		shown := filler.ReplaceAllString(date.ReplaceAllString(string(reply), "Date"), "x...")
		fmt.Printf("%q\n  %q\n", text, strings.ReplaceAll(shown, "\r\n", "|"))
	}
	for _, path := range strings.Fields("empty short 2048 2049 204 odd declared flush trailer hints panic text?v=a%0d%0aSet-Cookie:+b%22<") {
		send("GET /" + path + " HTTP/1.1|Host: h||")
	}
	send("HEAD /short HTTP/1.1|Host: h||HEAD /empty HTTP/1.1|Host: h||HEAD /2049 HTTP/1.1|Host: h||")
	send("GET /owing HTTP/1.1|Host: h||GET /short HTTP/1.1|Host: h||")
	send("GET /short HTTP/1.1|Host: h|Connection: close||GET /short HTTP/1.1|Host: h||")
	send("GET /short HTTP/1.0||GET /short HTTP/1.0||")
	send("GET /short HTTP/1.0|Connection: Keep-Alive||GET /flush HTTP/1.0|Connection: keep-alive||")
	send("POST /short HTTP/1.1|Host: h|Content-Length: 5||skips|GET /short HTTP/1.1|Host: h||")
	send("POST /echo HTTP/1.1|Host: h|Transfer-Encoding: chunked|Trailer: Sum||3;x=y|abc|A|0123456789|0|Sum: 13||GET /echo HTTP/1.1\nhost: lf\na-b: 1\n folded\nA-B:2\n\n")
	send("POST /echo HTTP/1.1|Host: h|Content-Length: 2|Expect: 100-continue||ok")
	send("POST /short HTTP/1.1|Host: h|Content-Length: 2|Expect: 100-continue||")
	send("POST /echo HTTP/1.1|Host: h|Content-Length: 9||cut")
	send("GET http://other/echo HTTP/1.1|Host: h||")
	for _, header := range strings.Fields("Connection=keep-alive Connection=close Connection=a&Connection=b Transfer-Encoding=identity Transfer-Encoding=chunked") {
		send("GET /own?" + header + " HTTP/1.1|Host: h||GET /own?" + header + " HTTP/1.1|Host: h|Connection: close||")
		send("GET /own?" + header + " HTTP/1.0||")
	}
	send("GET /own?Connection=keep-alive HTTP/1.0|Connection: keep-alive||")
	send("GET /echo HTTP/1.1|Host: h|Pragma: no-cache||")
	send("OPTIONS * HTTP/1.1|Host: h||")
	send("GET /hijack HTTP/1.1|Host: h||after\n")
}
