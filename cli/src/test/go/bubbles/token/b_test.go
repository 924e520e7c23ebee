package bub

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestLostUpdateAtTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		var mu sync.Mutex
		var workers sync.WaitGroup
		total := 0
		for range 2 {
			workers.Go(func() {
				ticker := time.NewTicker(time.Second)
				defer ticker.Stop()
				time.Sleep(3 * time.Second)
				<-ticker.C
				<-ctx.Done()
				if ctx.Err() == nil {
					return
				}
				mu.Lock()
				seen := total
				mu.Unlock()
				mu.Lock()
				total = seen + 1
				mu.Unlock()
			})
		}
		synctest.Wait()
		workers.Wait()
		if total != 2 {
			t.Fatal("lost an update")
		}
	})
}
