// Which pairs of ServeMux patterns conflict, which of the others wins, and which are malformed.
package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
)

func build(patterns ...string) (mux *http.ServeMux, refusal any) {
	defer func() { refusal = recover() }()
	mux = http.NewServeMux()
	for _, pattern := range patterns {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Pattern, r.PathValue("x")) })
	}
	return mux, nil
}

func main() {
	patterns := []string{"/", "/{$}", "/a", "/a/", "/a/{$}", "/a/b", "/a/{x}", "/{x}/b", "/{x}", "/{x}/", "/a/{x...}", "/{x}/{y}/{z...}",
		"GET /", "GET /a/{x}", "HEAD /a/", "POST /a/b", "h.example/a/"}
	for _, first := range patterns {
		row := ""
		for _, second := range patterns {
			if _, refusal := build(first, second); refusal != nil {
				row += "x"
			} else {
				row += "."
			}
		}
		fmt.Println(row, first)
	}
	mux, _ := build("/{$}", "/a/", "/a/b", "GET /a/{x}/c", "HEAD /a/{x}/c", "POST /p/{x}/", "h.example/a/", "/é/{x...}", "PUT /p/{x}/")
	for _, line := range []string{"GET /", "GET /a?q", "GET /a/", "GET /a/b", "GET /a/b/", "GET /a/%62", "GET /a/b/c", "HEAD /a/b/c", "PUT /a/b/c", "GET /a//c",
		"POST /p/1", "POST /p/1/2", "GET /p/1", "GET /p/", "GET http://h.example:80/a/b", "GET http://h.example/", "GET /%C3%A9/x%2Fy/z", "GET /%C3%A9", "GET /a/./b", "GET //a"} {
		method, target, _ := strings.Cut(line, " ")
		rec := httptest.NewRecorder()
		mux.ServeHTTP(rec, httptest.NewRequest(method, target, nil))
		fmt.Printf("%s: %d %.20q %s%s\n", line, rec.Code, rec.Body, rec.Header().Get("Location"), rec.Header().Get("Allow"))
	}
	for _, pattern := range []string{"", "a", "G<T /", "/a{x}", "/{x}a", "/{}", "/{1}", "/{x}/{x}", "/{x...}/a", "/{$}/a", "{x}/a", "GET /a/../b"} {
		_, refusal := build(pattern)
		fmt.Println(refusal)
	}
}
