// Of five responses, only one keeps its connection busy for good.
package main

import (
	"io"
	"net/http"
	"net/http/httptest"
)

func main() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.WriteString(w, "hello")
	}))
	defer server.Close()

	closed, _ := http.Get(server.URL)
	closed.Body.Close()
	drained, _ := http.Get(server.URL)
	io.ReadAll(drained.Body)
	forgotten, _ := http.Get(server.URL) // On the connection that the last has left idle.
	empty, _ := http.Head(server.URL)
	idle, _ := http.Get(server.URL)
	io.ReadAll(idle.Body)
	idle.Body.Close()
	println(forgotten.Status, empty.Status)
}
