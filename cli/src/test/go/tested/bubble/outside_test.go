package bubble

import (
	"context"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestOutsideStopsTheClock(t *testing.T) {
	var tasks sync.WaitGroup
	numbers := make(chan int)
	later := func(f func()) { time.AfterFunc(30*time.Millisecond, f) }
	check := func(wait func()) {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			defer time.AfterFunc(time.Hour, func() {}).Stop()
			wait()
			t.Log(time.Since(start))
		})
	}
	later(func() { numbers <- 1 })
	check(func() { <-numbers })
	later(func() { <-numbers })
	check(func() { numbers <- 1 })
	later(func() { close(numbers) })
	check(func() {
		select {
		case <-numbers:
		case <-time.After(time.Minute):
		}
	})
	tasks.Add(1)
	later(tasks.Done)
	check(tasks.Wait)
}

func TestFirstUsedInside(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	tasks := new(sync.WaitGroup)
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		time.AfterFunc(time.Hour, cancel)
		tasks.Go(func() { <-ctx.Done() })
		tasks.Wait()
		made := reflect.MakeChan(reflect.TypeFor[chan int](), 0)
		time.AfterFunc(time.Hour, made.Close)
		made.Recv()
		t.Log(time.Since(start))
	})
}
