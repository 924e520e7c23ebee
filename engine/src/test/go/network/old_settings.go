// The settings that an old go line turns on bring back the old mux, URLs and limits.

//go:debug httpmuxgo121=1
//go:debug urlstrictcolons=0
//go:debug urlmaxqueryparams=3
//go:debug httpcookiemaxnum=0
package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
)

func main() {
	mux := http.NewServeMux()
	for _, pattern := range []string{"GET /a", "/b/{id}", "/c/", "nowhere"} {
		mux.HandleFunc(pattern, func(http.ResponseWriter, *http.Request) {})
	}
	for _, path := range []string{"/a", "/b/1", "/b/{id}", "/c/d"} {
		_, pattern := mux.Handler(httptest.NewRequest("GET", path, nil))
		fmt.Printf("%s %q\n", path, pattern)
	}
	fmt.Println(url.Parse("http://a.test:1,b.test:2/"))
	for _, query := range []string{"a&b", "a&b&c&d"} {
		fmt.Println(url.ParseQuery(query))
	}
	cookies, err := http.ParseCookie(strings.Repeat("a=1;", 3000) + "b=2")
	fmt.Println(len(cookies), err)
}
