// Times each thing that the simulator charges for. Run on real threads, it gives the figures for
// runtime's Costs; run with --seed, it shows what the simulator makes of them.
package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const trials = 9

func main() {
	report("a loop's turn", 1, 20_000_000, timed(turns))
	report("a switch", 1, 1_000_000, timed(func(n int) { pingPong(n, func() {}) }))
	report("a spawn, with its switch", 1, 1_000_000, timed(func(n int) { chain(n, func() {}) }))
	report("a lock", 1, 5_000_000, timed(locks))
	report("a blocking call", 1, 50_000, timed(writes))
	report("two cache lines from another core", 2, 500_000, timed(spinPong))
	report("waking a thread, to the waker", 2, 2_000, wakes)
	report("a switch between threads", 1, 5_000, timed(func(n int) { pingPong(n, runtime.LockOSThread) }))
	report("starting a thread", 1, 300, timed(func(n int) { chain(n, runtime.LockOSThread) }))
}

// report prints the median of several trials, of which the first few warm the JVM.
func report(what string, procs, count int, trial func(count int) time.Duration) {
	runtime.GOMAXPROCS(procs)
	times := make([]time.Duration, trials)
	for i := range times {
		times[i] = trial(count)
	}
	fmt.Printf("%-34s %9.1f ns\n", what, float64(median(times))/float64(count))
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

func timed(work func(count int)) func(int) time.Duration {
	return func(count int) time.Duration {
		start := time.Now()
		work(count)
		return time.Since(start)
	}
}

var table = make([]int, 256)

func turns(count int) {
	for i := range count {
		table[i%256] += i % 1000
	}
}

func locks(count int) {
	var mu sync.Mutex
	for range count {
		mu.Lock()
		mu.Unlock()
	}
}

func writes(count int) {
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		panic(err)
	}
	defer null.Close()
	for range count {
		null.WriteString("x")
	}
}

func pingPong(switches int, begin func()) {
	ping, pong := make(chan int), make(chan int)
	var wg sync.WaitGroup
	wg.Go(func() {
		begin()
		for range switches / 2 {
			ping <- 0
			<-pong
		}
	})
	wg.Go(func() {
		begin()
		for range switches / 2 {
			pong <- <-ping
		}
	})
	wg.Wait()
}

func chain(length int, begin func()) {
	done := make(chan bool)
	var link func()
	link = func() {
		begin()
		if length--; length > 0 {
			go link()
		} else {
			close(done)
		}
	}
	go link()
	<-done
}

func spinPong(passes int) {
	var turn atomic.Int64
	var wg sync.WaitGroup
	for first := range 2 {
		wg.Go(func() {
			for mine := int64(first); mine < int64(passes); mine += 2 {
				for turn.Load() != mine {
				}
				turn.Add(1)
			}
		})
	}
	wg.Wait()
}

// wakes times go statements that each find the other P idle and its thread asleep.
func wakes(count int) time.Duration {
	times := make([]time.Duration, count)
	for i := range times {
		var ran atomic.Bool
		start := time.Now()
		go ran.Store(true)
		times[i] = time.Since(start)
		for !ran.Load() || time.Since(start) < 200*time.Microsecond {
		}
	}
	return median(times) * time.Duration(count)
}
