package crash

import (
	"os"
	"testing"
	"time"
)

func TestPanic(t *testing.T) {
	t.Run("inner", func(t *testing.T) {
		t.Cleanup(func() { t.Log("cleaned") })
		panic("boom")
	})
}

func TestHang(t *testing.T) { time.Sleep(time.Hour) }

func TestExit(t *testing.T) { os.Exit(0) }
