// finds: leak
// Nobody closes the pipe, and a ticker keeps the run from coming to a standstill.
package main

import (
	"io"
	"os"
	"time"
)

var kept *os.File

func main() {
	r, w, _ := os.Pipe()
	kept = w
	go func() { io.ReadAll(r) }()
	go func() {
		for range time.Tick(time.Second) {
		}
	}()
}
