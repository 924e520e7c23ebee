package signal

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/signal/pool"
)

func TestGuard(t *testing.T) {
	done := make(chan int)
	go close(done)
	select {
	case <-done:
	case <-time.After(time.Second):
		t.Fatal("it hangs")
	}
}

func TestSleep(t *testing.T) {
	var done atomic.Bool
	go done.Store(true)
	time.Sleep(10 * time.Millisecond)
	if !done.Load() {
		t.Error("not yet")
	}
}

func TestLeakBehindTimeOut(t *testing.T) {
	reply := make(chan int)
	go func() { reply <- 1 }()
	select {
	case <-reply:
	case <-time.After(time.Millisecond):
	}
}

func TestLostUpdateBesideGuard(t *testing.T) {
	defer time.AfterFunc(time.Second, func() {}).Stop()
	var n atomic.Int64
	var wg sync.WaitGroup
	for range 2 {
		wg.Go(func() { n.Store(n.Load() + 1) })
	}
	wg.Wait()
	if n.Load() != 2 {
		t.Error("lost an update")
		for i := range 300 + time.Now().UnixNano()%7 {
			t.Log("a long log, whose end is never the same", i)
		}
	}
}

func TestPlain(t *testing.T) {
	done := make(chan int)
	go close(done)
	<-done
	t.Error("always")
}

func TestPool(t *testing.T) {
	done := make(chan int)
	pool.Do(func() { close(done) })
	<-done
}

func TestSubtests(t *testing.T) {
	t.Run("sound", func(t *testing.T) { t.Log("in turn") })
	t.Run("long", func(t *testing.T) {
		if !testing.Short() {
			t.Fail()
		}
	})
}

func TestEqualSleeps(t *testing.T) {
	var n atomic.Int64
	var wg sync.WaitGroup
	for i := range 2 {
		wg.Go(func() {
			time.Sleep(100*time.Millisecond + time.Duration(i)*500*time.Microsecond)
			n.Store(n.Load() + 1)
		})
	}
	wg.Wait()
	if n.Load() != 2 {
		t.Error("lost an update")
	}
}

func TestLongWork(t *testing.T) {
	done := make(chan int, 1)
	go func() {
		sum := 0
		for i := range 16_000_000 {
			sum += i
		}
		done <- sum
	}()
	select {
	case <-done:
	case <-time.After(60 * time.Millisecond):
		t.Fatal("it hangs")
	}
}

func TestSlow(t *testing.T) { time.Sleep(time.Hour) }

func TestStuck(t *testing.T) { <-make(chan int) }

func TestStopIsLost(t *testing.T) {
	go func() {
		for range time.Tick(time.Minute) {
		}
	}()
	stop := make(chan bool)
	go func() {
		for {
			select {
			case <-stop:
				return
			case <-time.After(time.Minute):
			}
		}
	}()
	var isTaken atomic.Bool
	go isTaken.Store(true)
	if !isTaken.Load() {
		close(stop)
	}
}

func TestCountsLag(t *testing.T) {
	var done, idle atomic.Bool
	result := make(chan int)
	go func() {
		result <- 1
		done.Store(true)
		idle.Store(true)
	}()
	<-result
	if isDone, isIdle := done.Load(), idle.Load(); !isIdle {
		if !isDone {
			t.Error("not done")
		}
		t.Error("not idle")
	}
}
