// FileServer: listings, redirects, ranges and conditions, and no way out of the served folder.
package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"time"
)

func main() {
	os.MkdirAll("site/docs", 0o755)
	os.MkdirAll("site/home", 0o755)
	stamp := time.Date(2020, 2, 3, 4, 5, 6, 0, time.UTC)
	for name, text := range map[string]string{"private": "outside", "site/a.txt": "0123456789", "site/docs/<b> é?.bin2": "\x00\x01", "site/docs/a:b": "", "site/home/index.html": "<p>home"} {
		os.WriteFile(name, []byte(text), 0o644)
		os.Chtimes(name, stamp, stamp)
	}
	os.Chtimes("site/docs", stamp, stamp)
	get := func(h http.Handler, target string, header ...string) {
		req, rec := httptest.NewRequest("GET", target, nil), httptest.NewRecorder()
		for i := 0; i < len(header); i += 2 {
			req.Header.Set(header[i], header[i+1])
		}
		rec.Header().Set("Etag", `"v1"`)
		h.ServeHTTP(rec, req)
		text := fmt.Sprintf("%d %v %q", rec.Code, rec.Header(), rec.Body)
		if _, boundary, many := strings.Cut(rec.Header().Get("Content-Type"), "boundary="); many {
			text = strings.ReplaceAll(fmt.Sprintf("%d %q", rec.Code, rec.Body), boundary, "B")
		}
		fmt.Println(target, header, "\n ", text)
	}
	files := http.FileServer(http.Dir("site"))
	for _, target := range strings.Fields(`/a.txt /a.txt/ /a.txt/x /docs?q /docs/ /docs/%3Cb%3E%20%C3%A9%3F.bin2 /home/ /home/index.html /none
		/../private /docs/../../private /%2e%2e/private /..%2fprivate /..%5cprivate /a.txt%00 //private`) {
		get(files, target)
	}
	get(http.FileServerFS(os.DirFS("site")), "/../private")
	get(http.FileServerFS(os.DirFS("site")), "/home/")
	get(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "site"+r.URL.Path) }), "/../private")
	for _, span := range strings.Fields("bytes=2-4 bytes=7- bytes=-2 bytes=8-99 bytes=10- bytes=4-2 bytes=x lines=1-2 bytes=0-0,9-9 bytes=0-8,1-9 bytes=3") {
		get(files, "/a.txt", "Range", span)
	}
	at := func(d time.Duration) string { return stamp.Add(d).Format(http.TimeFormat) }
	for _, header := range [][]string{{"If-Modified-Since", at(0)}, {"If-Modified-Since", at(-time.Second)}, {"If-Unmodified-Since", at(-time.Second)},
		{"If-None-Match", `"v0", W/"v1"`}, {"If-None-Match", `"v0"`, "If-Modified-Since", at(0)}, {"If-Match", `W/"v1"`}, {"If-Match", "*"},
		{"If-Range", `"v0"`, "Range", "bytes=0-1"}, {"If-Range", at(0), "Range", "bytes=0-1"}} {
		get(files, "/a.txt", header...)
	}
	for _, start := range []string{"", " \n<HtMl>", "<htmlx", "<?xml ", "%PDF-1", "\x89PNG\r\n\x1a\n", "RIFF1234WAVE", "\xef\xbb\xbfa", "a\x02", "{}", "é", "GIF8"} {
		fmt.Printf("%q %s\n", start, http.DetectContentType([]byte(start)))
	}
}
