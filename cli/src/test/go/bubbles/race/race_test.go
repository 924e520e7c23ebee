package race

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestSleepOrdersNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := 0
		go func() { n++ }()
		time.Sleep(time.Second)
		n++
	})
}

func TestTimerOrdersOnlyItsSetter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := 0
		go func() { n++ }()
		<-time.After(time.Second)
		n++
	})
}

func TestOrdered(t *testing.T) {
	n := 0
	synctest.Test(t, func(t *testing.T) {
		go func() { n++ }()
		synctest.Wait()
		n++
		time.AfterFunc(time.Second, func() { n++ })
		time.Sleep(time.Minute)
	})
	n++
}
