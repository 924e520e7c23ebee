// Concurrent requests, some cancelled, abandoned or aborted: no reply is mixed up, and no goroutine stays.
// env: GOMAXPROCS=4
// timeout: 90
package main

import (
	"context"
	"fmt"
	"io"
	"math/rand"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

func echo(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/watch" {
		r.Context().Done()
	}
	text, _ := io.ReadAll(r.Body)
	if w.Write(text); r.URL.Path == "/abort" {
		panic(http.ErrAbortHandler)
	}
}

// ask reports whether the outcome was one that the manner of asking allows.
func ask(client *http.Client, base, manner, text string, delay time.Duration) bool {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if manner == "cancel" {
		time.AfterFunc(delay, cancel)
	}
	req, _ := http.NewRequestWithContext(ctx, "POST", base+"/"+manner, strings.NewReader(text))
	if manner == "chunks" {
		req.ContentLength = -1
	}
	req.Header["Idempotency-Key"] = nil
	resp, err := client.Do(req)
	var reply []byte
	if err == nil {
		defer resp.Body.Close()
		if manner == "abandon" {
			return true
		}
		reply, err = io.ReadAll(resp.Body)
	}
	if err != nil {
		return manner == "cancel" || manner == "abort"
	}
	return string(reply) == text && manner != "abort"
}

func main() {
	before := runtime.NumGoroutine()
	server := httptest.NewServer(http.HandlerFunc(echo))
	manners := strings.Fields("plain watch watch chunks cancel abandon abort")
	var wrong atomic.Int32
	var clients sync.WaitGroup
	for id := range 8 {
		clients.Go(func() {
			random := rand.New(rand.NewSource(int64(id)))
			for i := range 30 {
				text := strings.Repeat(fmt.Sprint(id, i, ","), random.Intn(2000))
				if !ask(server.Client(), server.URL, manners[random.Intn(len(manners))], text, time.Duration(random.Intn(2e6))) {
					wrong.Add(1)
				}
			}
		})
	}
	clients.Wait()
	server.Close()
	for start := time.Now(); runtime.NumGoroutine() > before && time.Since(start) < 20*time.Second; {
		time.Sleep(5 * time.Millisecond)
	}
	fmt.Println("wrong:", wrong.Load(), "left:", runtime.NumGoroutine()-before)
}
