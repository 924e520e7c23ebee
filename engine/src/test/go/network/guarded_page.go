// A handler that checks a password and escapes its input, and one that returns once its time is up.
package main

import (
	"crypto/subtle"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
)

func greet(w http.ResponseWriter, r *http.Request) {
	name, password, _ := r.BasicAuth()
	if subtle.ConstantTimeCompare([]byte(password), []byte("secret")) != 1 {
		w.WriteHeader(http.StatusUnauthorized)
	}
	fmt.Fprint(w, html.EscapeString(name))
}

func main() {
	for _, password := range []string{"secret", "secreT", ""} {
		w, r := httptest.NewRecorder(), httptest.NewRequest("GET", "/", nil)
		r.SetBasicAuth(`<b>"Zoë" &amp; 'co'</b>!`, password)
		greet(w, r)
		fmt.Println(w.Code, w.Body)
	}
	wait := func(w http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
	w := httptest.NewRecorder()
	http.TimeoutHandler(http.HandlerFunc(wait), 1e6, "late").ServeHTTP(w, httptest.NewRequest("GET", "/", nil))
	fmt.Println(w.Code, w.Body)
}
