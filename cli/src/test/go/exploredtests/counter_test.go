package counter

import (
	"os"
	"sync"
	"sync/atomic"
	"testing"
)

func TestMain(m *testing.M) { os.Exit(m.Run()) }

func twice(f func()) {
	var wg sync.WaitGroup
	wg.Go(f)
	wg.Go(f)
	wg.Wait()
}

func TestSound(t *testing.T) {
	var n atomic.Int32
	for _, name := range []string{"a", "b"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			twice(func() { t.Log(n.Add(1)) })
		})
	}
}

func TestLoadThenStore(t *testing.T) {
	var n atomic.Int32
	twice(func() { n.Store(n.Load() + 1) })
	if n.Load() != 2 {
		t.Error("lost an update")
	}
}

func TestRacing(t *testing.T) {
	n := 0
	twice(func() { n++ })
}

func TestLeaking(t *testing.T) {
	go func() { make(chan int) <- 1 }()
}
