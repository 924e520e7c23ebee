package crash

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestStuck(t *testing.T) {
	synctest.Test(t, func(*testing.T) {
		time.NewTicker(time.Second)
		select {}
	})
}

func TestLeak(t *testing.T) {
	synctest.Test(t, func(*testing.T) { go time.Sleep(time.Second) })
}
