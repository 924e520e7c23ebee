package bubble

import (
	"context"
	"iter"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		t.Log(start.UTC())
		var sleepers sync.WaitGroup
		for _, hours := range []time.Duration{3, 1, 2} {
			sleepers.Go(func() {
				time.Sleep(hours * time.Hour)
				t.Log(time.Since(start))
			})
		}
		sleepers.Wait()
		ticker := time.NewTicker(time.Minute)
		defer ticker.Stop()
		time.Sleep(150 * time.Second)
		t.Log((<-ticker.C).Sub(start), (<-ticker.C).Sub(start))

		timer := time.NewTimer(time.Second)
		time.Sleep(2 * time.Second)
		t.Log(timer.Reset(time.Hour), timer.Stop(), timer.Stop(), (<-time.After(0)).Sub(start))
	})
}

func TestWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		called := false
		context.AfterFunc(ctx, func() { called = true })
		for _, pause := range []time.Duration{5*time.Second - 1, 1} {
			time.Sleep(pause)
			synctest.Wait()
			t.Log(ctx.Err(), called)
		}
		next, stop := iter.Pull(func(yield func(time.Duration) bool) {
			start := time.Now()
			time.Sleep(time.Hour)
			yield(time.Since(start))
		})
		defer stop()
		t.Log(next())
	})
}

func TestFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { t.Log("cleaned in", time.Now().UTC().Year()) })
		t.Fatal("failed in the bubble")
	})
	t.Log("never")
}
