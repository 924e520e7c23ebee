// finds: deadlock
// The writer is waited for before its output is read, and that is more than a pipe holds.
package main

import (
	"io"
	"os"
)

func main() {
	r, w, _ := os.Pipe()
	done := make(chan bool)
	go func() {
		w.Write(make([]byte, 100_000))
		w.Close()
		done <- true
	}()
	<-done
	io.ReadAll(r)
}
