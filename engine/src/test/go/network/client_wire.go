// The bytes that the client sends, and what it makes of replies that are unusual or broken.
package main

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

func exchange(req *http.Request, reply string) {
	ln, _ := net.Listen("tcp", "127.0.0.1:0")
	defer ln.Close()
	seen := make(chan string, 1)
	go func() {
		c, _ := ln.Accept()
		defer c.Close()
		var raw bytes.Buffer
		if r, err := http.ReadRequest(bufio.NewReader(io.TeeReader(c, &raw))); err == nil {
			io.Copy(io.Discard, r.Body)
		}
		seen <- strings.ReplaceAll(raw.String(), "\r\n", "|")
		io.WriteString(c, strings.ReplaceAll(reply, "|", "\r\n"))
	}()
	transport := &http.Transport{Dial: func(network, _ string) (net.Conn, error) { return net.Dial(network, ln.Addr().String()) }}
	resp, err := (&http.Client{Transport: transport}).Do(req)
	fmt.Println(<-seen)
	if err != nil {
		fmt.Println(" ", err)
		return
	}
	body, err := io.ReadAll(resp.Body)
	resp.Body.Close()
	fmt.Printf("  %s %q %v length=%d close=%t %v %v %v %t\n", resp.Status, body, err, resp.ContentLength, resp.Close, resp.TransferEncoding, resp.Header, resp.Trailer, resp.Uncompressed)
}

func request(method string, body io.Reader) *http.Request {
	req, _ := http.NewRequest(method, "http://localhost/a b?q=1#f", body)
	return req
}

func main() {
	const ok = "HTTP/1.1 200 OK|Content-Length: 2||hi"
	exchange(request("POST", nil), ok)
	exchange(request("DELETE", nil), ok)
	exchange(request("PUT", strings.NewReader("known")), ok)
	exchange(request("POST", io.MultiReader(strings.NewReader("un"), strings.NewReader("known"))), ok)
	exchange(request("HEAD", nil), "HTTP/1.1 200 OK|Content-Length: 2||")
	req := request("POST", io.MultiReader(strings.NewReader("x")))
	req.Host, req.Close, req.Trailer = "other", true, http.Header{"Sum": {"1"}}
	req.Header.Set("User-Agent", "")
	req.SetBasicAuth("me", "pw")
	req.AddCookie(&http.Cookie{Name: "a", Value: "1"})
	req.AddCookie(&http.Cookie{Name: "b", Value: "x y"})
	exchange(req, ok)
	zipped, _ := hex.DecodeString("1f8b0800000000000003cb48cdc9c9070086a6103605000000")
	for _, reply := range []string{
		"HTTP/1.0 200 OK||until the end", "HTTP/1.1 204 No Content||", "HTTP/1.1 404|Connection: close|Content-Length: 0||",
		"HTTP/1.1 100 Continue||HTTP/1.1 103 Early Hints|Link: x||" + ok,
		"HTTP/1.1 200 OK|Transfer-Encoding: chunked|Trailer: Sum||2|ab|1|c|0|Sum: 3||",
		"HTTP/1.1 200 OK|Transfer-Encoding: chunked||2|ab|", "HTTP/1.1 200 OK|Content-Length: 9||cut",
		"HTTP/1.1 200 OK|Content-Encoding: gzip||" + string(zipped) + string(zipped),
		"HTTP/1.1 200 OK|Content-Encoding: gzip||" + string(zipped[:20]) + "?????", "HTTP/1.1 200 OK|Content-Encoding: gzip||" + string(zipped[:14]),
		"HTTP/1.1 200 OK|Content-Encoding: gzip||plain text, after all",
		"", "what?|", "HTTP/1.1 2000 OK||", "HTTP/1.1 200 OK|Content-Length: x||", "HTTP/1.1 302 Found|Content-Length: 0||",
	} {
		exchange(request("GET", nil), reply)
	}
	for _, target := range []string{"ftp://localhost/", "/relative", "http:///nohost"} {
		fmt.Println(http.Get(target))
	}
	req = request("GET", nil)
	req.Header.Set("Note", "a\r\nb: c")
	fmt.Println(http.DefaultClient.Do(req))
}
