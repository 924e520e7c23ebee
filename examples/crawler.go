// A concurrent crawler, on a slow site of its own: a goroutine for each link, twenty fetching at once.
//
//	gmpgo run --stats examples/crawler.go
//
// Look for: 200 pages that take 50 ms each, crawled in far less than the ten seconds they add up to.
package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"sync"
	"time"
)

const (
	pages    = 200
	fetchers = 20
)

// site links each page to five others.
func site(w http.ResponseWriter, r *http.Request) {
	page, _ := strconv.Atoi(r.URL.Path[1:])
	time.Sleep(50 * time.Millisecond)
	for i := 1; i <= 5; i++ {
		fmt.Fprintf(w, "<a href=\"/%d\">more</a>\n", (5*page+i)%pages)
	}
}

var link = regexp.MustCompile(`href="([^"]*)"`)

type Crawler struct {
	base    string
	turns   chan struct{}
	seen    sync.Map
	pending sync.WaitGroup
}

func (c *Crawler) visit(path string) {
	if _, seen := c.seen.LoadOrStore(path, true); seen {
		return
	}
	c.pending.Go(func() {
		text, err := c.fetch(path)
		if err != nil {
			log.Print(err)
		}
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			c.visit(match[1])
		}
	})
}

func (c *Crawler) fetch(path string) (string, error) {
	c.turns <- struct{}{}
	defer func() { <-c.turns }()
	resp, err := http.Get(c.base + path)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	text, err := io.ReadAll(resp.Body)
	return string(text), err
}

func main() {
	server := httptest.NewServer(http.HandlerFunc(site))
	defer server.Close()
	start := time.Now()
	crawler := &Crawler{base: server.URL, turns: make(chan struct{}, fetchers)}
	crawler.visit("/0")
	crawler.pending.Wait()
	found := 0
	for range crawler.seen.Range {
		found++
	}
	fmt.Println(found, "pages in", time.Since(start).Round(10*time.Millisecond))
}
