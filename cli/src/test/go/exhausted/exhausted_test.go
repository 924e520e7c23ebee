// Tests with schedules that the order of their synchronisation does not tell apart.
package exhausted

import (
	"os"
	"runtime"
	"sync"
	"testing"
	"time"
)

func both(a, b func()) {
	var wg sync.WaitGroup
	wg.Go(a)
	wg.Go(b)
	wg.Wait()
}

func TestEnvironment(t *testing.T) {
	both(func() { os.Setenv("EXHAUSTED", "1") }, func() {
		if os.Getenv("EXHAUSTED") == "" {
			t.Error("not yet set")
		}
	})
}

func TestClock(t *testing.T) {
	var first, second time.Time
	both(func() { first = time.Now() }, func() { second = time.Now() })
	if second.Before(first) {
		t.Error("out of order")
	}
}

func TestCensus(t *testing.T) {
	before := runtime.NumGoroutine()
	both(func() {}, func() {})
	if runtime.NumGoroutine() != before {
		t.Error("not yet ended")
	}
}

// More are runnable than the explorer is offered.
func TestCrowd(t *testing.T) {
	var wg sync.WaitGroup
	for range 70 {
		wg.Go(func() {})
	}
	wg.Wait()
}
