package crash

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestOutsider(t *testing.T) {
	var c chan int
	var timer *time.Timer
	var tasks sync.WaitGroup
	synctest.Test(t, func(*testing.T) {
		c, timer = make(chan int, 1), time.NewTimer(time.Second)
		tasks.Add(1)
	})
	t.Run("send", func(*testing.T) { c <- 1 })
	t.Run("receive", func(*testing.T) { <-timer.C })
	t.Run("close", func(*testing.T) { close(c) })
	t.Run("select", func(*testing.T) {
		select {
		case c <- 1:
		case <-time.After(time.Second):
		}
	})
	t.Run("stop", func(*testing.T) { timer.Stop() })
	t.Run("reset", func(*testing.T) { timer.Reset(1) })
	t.Run("done", func(*testing.T) { tasks.Done() })
	t.Run("second", func(t *testing.T) { synctest.Test(t, func(*testing.T) { tasks.Add(1) }) })
	t.Run("signal", func(t *testing.T) {
		cond, waits, never := sync.NewCond(new(sync.Mutex)), make(chan bool), make(chan bool)
		cond.L.Lock()
		go func() {
			<-waits
			cond.Signal()
		}()
		synctest.Test(t, func(*testing.T) {
			go cond.Wait()
			synctest.Wait()
			close(waits)
			<-never
		})
	})
}
