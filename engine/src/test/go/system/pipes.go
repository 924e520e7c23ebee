// Pipes: more than they hold, deadlines, Close waking a reader, and standing in for standard output.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"time"
)

func main() {
	r, w, _ := os.Pipe()
	go func(w *os.File) {
		w.Write(bytes.Repeat([]byte("x"), 300_000))
		w.Close()
	}(w)
	fmt.Println(io.Copy(io.Discard, r))
	fmt.Println(r.Seek(0, io.SeekStart))

	r, w, _ = os.Pipe()
	info, _ := r.Stat()
	fmt.Println(info.Mode().Type(), r.SetReadDeadline(time.Now().Add(5*time.Millisecond)))
	_, err := r.Read(make([]byte, 1))
	fmt.Println(err, os.IsTimeout(err), r.SetReadDeadline(time.Time{}))
	closed := make(chan error)
	time.AfterFunc(5*time.Millisecond, func() { closed <- r.Close() })
	fmt.Println(r.Read(make([]byte, 1)))
	fmt.Println(<-closed)
	fmt.Println(w.WriteString("nobody reads"))

	r, w, _ = os.Pipe()
	real := os.Stdout
	os.Stdout = w
	fmt.Println("captured")
	os.Stdout = real
	w.Close()
	text, _ := io.ReadAll(r)
	fmt.Printf("%q\n", text)
	fmt.Println(os.Stdout.Read(make([]byte, 1)))
	fmt.Println(os.NewFile(99, "unused").WriteString("x"))
}
