package failing

import (
	"fmt"
	"testing"
)

func check(t *testing.T, ok bool) {
	t.Helper()
	if !ok {
		t.Error("blamed on the caller")
	}
}

func helperSubtest(t *testing.T) {
	t.Helper()
	t.Errorf("blamed on the %s", "Run")
}

func TestNested(t *testing.T) {
	t.Log("before")
	t.Run("outer", func(t *testing.T) {
		t.Run("good", func(t *testing.T) { t.Log("shown only under -v") })
		t.Run("bad", func(t *testing.T) {
			t.Fatal("stop\nhere")
			t.Log("never")
		})
		check(t, false)
	})
	t.Log(t.Run("helper", helperSubtest), t.Failed())
}

func TestParentStopped(t *testing.T) {
	t.Run("child", func(*testing.T) { t.FailNow() })
	t.Log("never")
}

func TestFatalCleanup(t *testing.T) {
	t.Cleanup(func() { t.Log("still runs") })
	t.Cleanup(func() { t.Fatal("in cleanup") })
}

func Example() {
	fmt.Println("got this")
	// Output: wanted that
}
