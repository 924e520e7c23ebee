// A seeded mix of everything that involves the scheduler. Each part checks its own sums, so a lost
// goroutine hangs and a doubled one panics. It goes on for a time, and prints a dot for each round.
package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand"
	"os"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

var parts = []func(*rand.Rand){ring, ring, fanIn, fanIn, tree, locks, turns, timers, coroutines}

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	length, _ := time.ParseDuration(os.Args[2])
	r := rand.New(rand.NewSource(int64(seed)))
	for start := time.Now(); time.Since(start) < length; {
		var wg sync.WaitGroup
		for range 12 {
			part, own := parts[r.Intn(len(parts))], fork(r)
			wg.Go(func() { part(own) })
		}
		if r.Intn(3) == 0 {
			time.Sleep(micros(r, 2000))
			runtime.GOMAXPROCS(1 << r.Intn(7))
		}
		wg.Wait()
		fmt.Print(".")
	}
	fmt.Println("done")
}

func fork(r *rand.Rand) *rand.Rand { return rand.New(rand.NewSource(r.Int63())) }

func micros(r *rand.Rand, most int) time.Duration {
	return time.Duration(r.Intn(most)) * time.Microsecond
}

func expect(part string, got, want int) {
	if got != want {
		panic(fmt.Sprint(part, ": got ", got, ", want ", want))
	}
}

// A distraction does something else about once in a thousand calls.
type distraction uint32

func (d *distraction) maybe() {
	*d = *d*1664525 + 1013904223
	switch n := *d >> 17; {
	case n < 24:
		runtime.Gosched()
	case n < 26:
		time.Sleep(time.Duration(*d&255) * time.Microsecond)
	case n == 26:
		os.Stdin.Read(make([]byte, 1)) // A blocking call: the test's input is slow.
	case n == 27:
		runtime.LockOSThread()
		runtime.Gosched()
		runtime.UnlockOSThread()
	case n == 28 && *d&15 == 0:
		go runtime.LockOSThread() // Its thread ends with it.
	}
}

// ring passes a few counters around a circle of goroutines.
func ring(r *rand.Rand) {
	size, laps := 2+r.Intn(40), 500+r.Intn(6000)
	counters := 1 + r.Intn(min(size-1, 3))
	first := make(chan int)
	last := first
	for range size {
		in, out, d := last, make(chan int, r.Intn(4)/3), distraction(r.Uint32())
		go func() {
			for n := range in {
				d.maybe()
				out <- n + 1
			}
			close(out)
		}()
		last = out
	}
	for range counters {
		first <- 0
	}
	for range laps {
		first <- <-last
	}
	close(first)
	total := 0
	for n := range last {
		total += n
	}
	expect("ring", total, size*(laps+counters))
}

// fanIn has senders and receivers select among the same channels.
func fanIn(r *rand.Rand) {
	a, b, c := make(chan int), make(chan int, r.Intn(2)), make(chan int, r.Intn(3))
	pairs, each := 1+r.Intn(12), 200+r.Intn(400)
	var total atomic.Int64
	var wg sync.WaitGroup
	for range pairs {
		d := distraction(r.Uint32())
		wg.Go(func() {
			for i := range each {
				select {
				case a <- i:
				case b <- i:
				case c <- i:
				}
				d.maybe()
			}
		})
		wg.Go(func() {
			for range each {
				var n int
				select {
				case n = <-a:
				case n = <-b:
				case n = <-c:
				}
				total.Add(int64(n))
			}
		})
	}
	wg.Wait()
	expect("fanIn", int(total.Load()), pairs*each*(each-1)/2)
}

// tree starts more goroutines at once than a P's ring holds.
func tree(r *rand.Rand) {
	var count func(widths []int) int
	count = func(widths []int) int {
		if len(widths) == 0 {
			return 1
		}
		parts := make(chan int)
		for range widths[0] {
			go func() { parts <- count(widths[1:]) }()
		}
		total := 0
		for range widths[0] {
			total += <-parts
		}
		return total
	}
	narrow, wide := 1+r.Intn(8), 1+r.Intn(700)
	expect("tree", count([]int{narrow, wide}), narrow*wide)
}

// locks yields while it holds a lock, so that the others park, and some starve.
func locks(r *rand.Rand) {
	var mu sync.Mutex
	var rw sync.RWMutex
	var wg sync.WaitGroup
	workers, each := 2+r.Intn(16), 50+r.Intn(100)
	guarded, even := 0, 0
	for range workers {
		d := distraction(r.Uint32())
		wg.Go(func() {
			for range each {
				mu.Lock()
				seen := guarded
				runtime.Gosched()
				guarded = seen + 1
				mu.Unlock()
				rw.Lock()
				even++
				d.maybe()
				even++
				rw.Unlock()
				rw.RLock()
				expect("RWMutex", even%2, 0)
				rw.RUnlock()
			}
		})
	}
	wg.Wait()
	expect("locks", guarded+even, 3*workers*each)
}

// turns wakes everybody for each turn.
func turns(r *rand.Rand) {
	changed := sync.NewCond(new(sync.Mutex))
	var wg sync.WaitGroup
	players, each, turn := 2+r.Intn(8), 50+r.Intn(200), 0
	for me := range players {
		wg.Go(func() {
			for range each {
				changed.L.Lock()
				for turn%players != me {
					changed.Wait()
				}
				turn++
				changed.L.Unlock()
				changed.Broadcast()
			}
		})
	}
	wg.Wait()
	expect("turns", turn, players*each)
}

// timers races each kind of timer against its own cancellation.
func timers(r *rand.Rand) {
	var wg sync.WaitGroup
	var outcomes atomic.Int64
	const workers, each = 20, 6
	for range workers {
		r := fork(r)
		wg.Go(func() {
			for range each {
				ctx, cancel := context.WithTimeout(context.Background(), micros(r, 300))
				wg.Add(1)
				settle := func() { outcomes.Add(1); wg.Done() }
				call := time.AfterFunc(micros(r, 300), settle)
				timer := time.NewTimer(time.Hour)
				timer.Reset(micros(r, 300))
				select {
				case <-ctx.Done():
				case <-timer.C:
				}
				if call.Stop() {
					settle()
				}
				cancel()
			}
		})
	}
	wg.Wait()
	expect("timers", int(outcomes.Load()), workers*each)
}

func coroutines(r *rand.Rand) {
	count := 1 + r.Intn(20000)
	next, stop := iter.Pull(func(yield func(int) bool) {
		for i := 0; yield(i); i++ {
		}
	})
	defer stop()
	for i := range count {
		got, _ := next()
		expect("coroutines", got, i)
	}
}
