// finds: nothing
// A lock on the file keeps each update whole, and a pipe's deadline and Close end its reads.
package main

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"time"
)

func main() {
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			lock, _ := os.Create("tally.lock")
			defer lock.Close()
			syscall.Flock(int(lock.Fd()), syscall.LOCK_EX)
			text, _ := os.ReadFile("tally")
			os.WriteFile("tally", append(text, '|'), 0o600)
		})
	}
	wg.Wait()
	if text, _ := os.ReadFile("tally"); string(text) != "|||" {
		panic(string(text))
	}

	r, w, _ := os.Pipe()
	defer w.Close()
	r.SetReadDeadline(time.Now().Add(time.Hour))
	if _, err := r.Read([]byte{0}); !errors.Is(err, os.ErrDeadlineExceeded) {
		panic(err)
	}
	r.SetReadDeadline(time.Time{})
	go r.Close()
	if _, err := r.Read([]byte{0}); !errors.Is(err, os.ErrClosed) {
		panic(err)
	}
}
