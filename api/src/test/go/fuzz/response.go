// What a server sends, read as the client reads it.
package fuzz

import (
	"bufio"
	"bytes"
	"io"
	"mime"
	"net/http"
	"net/http/cookiejar"
	"net/url"
)

func seeds() []string {
	return []string{
		"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nContent-Type: text/html; charset=\"utf-8\"\r\n" +
			"Set-Cookie: a=1; Path=/a; Domain=.example.com; Max-Age=5; SameSite=Lax; Expires=Tue, 03 Feb 2026 04:05:06 GMT\r\n\r\nhi",
		"HTTP/1.1 302 Found\r\nLocation: //u:p@[::1%25lo]:80/../b%2f?c#d\r\nTransfer-Encoding: chunked\r\nTrailer: T\r\n\r\n" +
			"a\r\n0123456789\r\n0\r\nT: t\r\n\r\n",
		"HTTP/1.0 204\r\nFolded: a\r\n b\r\nConnection: keep-alive\r\n\r\n",
	}
}

var origin = &url.URL{Scheme: "http", Host: "www.example.com", Path: "/a/b"}

func accepts(input []byte) bool {
	response, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(input)), &http.Request{URL: origin})
	if err != nil {
		return false
	}
	jar, _ := cookiejar.New(nil)
	jar.SetCookies(origin, response.Cookies())
	jar.Cookies(origin)
	if location, err := response.Location(); err == nil {
		_ = location.String()
	}
	mime.ParseMediaType(response.Header.Get("Content-Type"))
	body, err := io.ReadAll(response.Body)
	http.DetectContentType(body)
	return err == nil
}
