// Redirects, cookies, the reuse of connections, and each kind of timeout.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

var base string

func show(resp *http.Response, err error) {
	text := ""
	if err == nil {
		var body []byte
		body, err = io.ReadAll(resp.Body)
		resp.Body.Close()
		text = fmt.Sprint(resp.StatusCode, " ", resp.Request.URL.Path, " ", string(body))
	}
	fmt.Println(strings.ReplaceAll(fmt.Sprint(text, " ", err), base, ""), os.IsTimeout(err), errors.Is(err, context.DeadlineExceeded))
}

func main() {
	mux := http.NewServeMux()
	mux.HandleFunc("/to/{code}", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.PathValue("code"))
		http.SetCookie(w, &http.Cookie{Name: "last", Value: r.PathValue("code"), Path: "/"})
		http.Redirect(w, r, "../end", code)
	})
	mux.HandleFunc("/end", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s %q %q %s %v", r.Method, body, r.Header.Get("Content-Type"), r.Referer(), r.Cookies())
	})
	mux.Handle("/loop", http.RedirectHandler("/loop", 302))
	mux.HandleFunc("/hang", func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("begin") != "" {
			w.(http.Flusher).Flush()
		}
		<-r.Context().Done()
	})
	mux.Handle("/limited", http.TimeoutHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { select {} }), 10*time.Millisecond, "too slow"))
	var conns atomic.Int32
	server := httptest.NewUnstartedServer(mux)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			conns.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	base = server.URL
	client := server.Client()
	client.Jar, _ = cookiejar.New(nil)
	for _, code := range []string{"301", "302", "303", "307", "308"} {
		show(client.Post(base+"/to/"+code, "text/plain", strings.NewReader("data")))
	}
	show(client.Post(base+"/to/307", "text/plain", io.MultiReader(strings.NewReader("once"))))
	show(client.Get(base + "/loop"))
	show(client.Get(base + "/limited"))
	fmt.Println("connections were reused:", conns.Swap(0) < 5)

	server.CloseClientConnections()
	show(client.Get(base + "/end"))

	conns.Store(0)
	narrow := &http.Client{Transport: &http.Transport{MaxConnsPerHost: 2}}
	var all sync.WaitGroup
	for range 20 {
		all.Go(func() {
			resp, _ := narrow.Get(base + "/end")
			io.Copy(io.Discard, resp.Body)
			resp.Body.Close()
		})
	}
	all.Wait()
	fmt.Println("at most two connections:", conns.Load() <= 2)

	show((&http.Client{Transport: &http.Transport{ResponseHeaderTimeout: 20 * time.Millisecond}}).Get(base + "/hang"))
	_, err := (&http.Client{Timeout: 20 * time.Millisecond}).Get(base + "/hang")
	fmt.Println(strings.Contains(err.Error(), "context deadline exceeded"), os.IsTimeout(err), errors.Is(err, context.DeadlineExceeded))
	ctx, cancel := context.WithCancelCause(context.Background())
	req, _ := http.NewRequestWithContext(ctx, "GET", base+"/hang?begin=1", nil)
	resp, err := client.Do(req)
	cancel(errors.New("lost interest"))
	show(resp, err)
	show(client.Do(req))

	polite := &http.Client{Transport: &http.Transport{ExpectContinueTimeout: time.Minute}}
	for _, path := range []string{"/end", "/absent"} {
		content := strings.NewReader("if wanted")
		req, _ = http.NewRequest("PUT", base+path, content)
		req.Header.Set("Expect", "100-continue")
		show(polite.Do(req))
		fmt.Println("left unsent:", content.Len())
	}

	impatient := httptest.NewUnstartedServer(mux)
	impatient.Config.ReadHeaderTimeout = 20 * time.Millisecond
	impatient.Start()
	defer impatient.Close()
	c, _ := net.Dial("tcp", impatient.Listener.Addr().String())
	io.WriteString(c, "GET / HTTP/1.1\r\n")
	rest, _ := io.ReadAll(c)
	fmt.Printf("a slow sender is dropped: %q\n", rest)
}
