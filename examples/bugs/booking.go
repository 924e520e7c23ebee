// Two customers ask for the last seat. Every access is under the lock, and it is still sold twice.
package main

import "sync"

type Flight struct {
	mu    sync.Mutex
	seats int
}

func (f *Flight) Free() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.seats
}

func (f *Flight) Book(customer string) {
	if f.Free() > 0 {
		f.mu.Lock()
		f.seats--
		f.mu.Unlock()
	}
}

func main() {
	flight := &Flight{seats: 1}
	var wg sync.WaitGroup
	wg.Go(func() { flight.Book("Ann") })
	wg.Go(func() { flight.Book("Bob") })
	wg.Wait()
	if flight.Free() < 0 {
		panic("overbooked")
	}
}
