// What a client sends: headers along redirects, and bodies that are empty, late or broken.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"strings"
)

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

var errBroken = errors.New("broken")

type broken struct{}

func (broken) Read([]byte) (int, error) { return 0, errBroken }

func main() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/first":
			http.SetCookie(w, &http.Cookie{Name: "session", Value: "new"})
			http.Redirect(w, r, "/second", 302)
		case "/second":
			http.Redirect(w, r, "/end", 302)
		case "/early":
			http.NewResponseController(w).EnableFullDuplex()
			w.(http.Flusher).Flush()
			io.Copy(w, r.Body)
		default:
			body, _ := io.ReadAll(r.Body)
			r.Header.Del("User-Agent")
			r.Header.Del("Accept-Encoding")
			fmt.Fprintf(w, "%s %v %d %v %q", r.Method, r.Header, r.ContentLength, r.TransferEncoding, body)
		}
	}))
	defer server.Close()
	request := func(method, path string, body io.Reader, header ...string) *http.Request {
		req, _ := http.NewRequest(method, server.URL+path, body)
		for i := 0; i < len(header); i += 2 {
			req.Header.Set(header[i], header[i+1])
		}
		return req
	}
	do := func(client *http.Client, req *http.Request) {
		resp, err := client.Do(req)
		if err != nil {
			fmt.Println("failed, for the body:", errors.Is(err, errBroken))
			return
		}
		defer resp.Body.Close()
		body, _ := io.ReadAll(resp.Body)
		fmt.Println(strings.ReplaceAll(string(body), server.URL, ""), resp.Request == req, req.Header)
	}
	plain := server.Client()

	do(&http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		r.Header.Add("Authorization", "token")
		return plain.Transport.RoundTrip(r)
	})}, request("GET", "/first", nil))
	do(&http.Client{CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		r.Header.Add("Checked", "yes")
		return nil
	}}, request("GET", "/first", nil, "Referer", "own"))
	do(plain, request("POST", "/first", strings.NewReader("x"), "Content-Type", "a/b", "Content-Md5", "sum"))
	jar, _ := cookiejar.New(nil)
	do(&http.Client{Jar: jar}, request("GET", "/first", nil, "Cookie", "session=old; z=1; a=2"))
	do(&http.Client{Jar: jar}, request("GET", "/end", nil))

	for _, method := range []string{"GET", "DELETE", "POST"} {
		do(plain, request(method, "/end", io.MultiReader(strings.NewReader("some"))))
		do(plain, request(method, "/end", broken{}))
	}
	do(plain, request("GET", "/end", io.MultiReader()))
	do(plain, request("POST", "/end", io.MultiReader()))
	upload := request("PUT", "/end", io.MultiReader(strings.NewReader(strings.Repeat("x", 10000)), broken{}))
	upload.ContentLength = 20000
	do(plain, upload)

	source, sink := io.Pipe()
	late := request("POST", "/early", source)
	late.ContentLength = 4
	resp, _ := plain.Do(late)
	io.WriteString(sink, "late")
	sink.Close()
	io.Copy(os.Stdout, resp.Body)
	fmt.Println()

	const careless = "HTTP/1.1 200 OK\r\nx y: 1\r\nZ : 2\r\nPragma: no-cache\r\nContent-Length: 0\r\n\r\n"
	resp, err := http.ReadResponse(bufio.NewReader(strings.NewReader(careless)), nil)
	fmt.Println(resp.Header, err)

	c, _ := net.Dial("tcp", server.Listener.Addr().String())
	_, err = io.Copy(c, broken{})
	fmt.Println(err.(*net.OpError).Op, errors.Unwrap(err))
	c.Close()
	_, err = io.Copy(io.Discard, c)
	fmt.Println(err.(*net.OpError).Op, errors.Is(err, net.ErrClosed))
}
