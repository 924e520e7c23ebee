// finds: panic
// Cause: a session can close between the check and the use. Twenty workers make thousands of steps that have nothing to do with it.
package main

import (
	"sync"
	"sync/atomic"
)

type session struct {
	mu    sync.Mutex
	items map[string]int
}

func (s *session) open() bool { s.mu.Lock(); defer s.mu.Unlock(); return s.items != nil }
func (s *session) put()       { s.mu.Lock(); defer s.mu.Unlock(); s.items["k"]++ }
func (s *session) close()     { s.mu.Lock(); defer s.mu.Unlock(); s.items = nil }

func main() {
	s := &session{items: map[string]int{}}
	var handled atomic.Int64
	jobs := make(chan int, 8)
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			for job := range jobs {
				handled.Add(1)
				if job == 200 && s.open() {
					s.put()
				}
				if job == 600 {
					s.close()
				}
			}
		})
	}
	for job := range 800 {
		jobs <- job
	}
	close(jobs)
	wg.Wait()
}
