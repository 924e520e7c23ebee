package bubble

import (
	"context"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestNoMonotonicReading(t *testing.T) {
	before := time.Now()
	synctest.Test(t, func(t *testing.T) {
		timer := time.NewTimer(time.Second)
		time.Sleep(2 * time.Second)
		now := time.Now()
		t.Log(now == now.Round(0), time.Since(before) < 0, time.Until(before) > time.Hour)
		t.Log(len(timer.C), cap(timer.C), <-timer.C == now.Add(-time.Second))
	})
}

func TestUnreadTicker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		ticker := time.NewTicker(7 * time.Microsecond)
		time.Sleep(24 * time.Hour)
		t.Log((<-ticker.C).Sub(start), (<-ticker.C).Sub(start).Microseconds())
	})
}

func TestContextOfTheOutside(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Millisecond)
	defer cancel()
	ctx.Done()
	var inner context.Context
	var cancelInner func()
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		defer time.AfterFunc(time.Hour, func() {}).Stop()
		<-ctx.Done()
		t.Log(time.Since(start))
		inner, cancelInner = context.WithCancel(context.Background())
	})
	cancelInner()
	<-inner.Done()
}

var shared sync.WaitGroup

func TestGroupsAreFreed(t *testing.T) {
	var waited sync.WaitGroup
	for range 2 {
		synctest.Test(t, func(t *testing.T) {
			waited.Go(func() {})
			waited.Wait()
			shared.Add(1)
		})
		waited.Add(1)
		waited.Done()
		shared.Done()
	}
}

func TestStates(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		done := make(chan bool)
		defer close(done)
		go func() { <-done }()
		synctest.Wait()
		dump := make([]byte, 1<<16)
		all := string(dump[:runtime.Stack(dump, true)])
		t.Log(strings.Contains(all, "[running, synctest bubble "))
		t.Log(strings.Contains(all, "[chan receive (durable), synctest bubble "))
	})
}
