package calc

import (
	"fmt"
	"testing"
)

// Double is for the external tests.
var Double = double

func Testify() {}

func TestAdd(t *testing.T) {
	for _, name := range []string{"one", "two words", "one", "", "", "tab\there\x00"} {
		t.Run(name, func(t *testing.T) { t.Log("in", t.Name()) })
	}
	t.Log("first line\nsecond line")
}

func TestShort(t *testing.T) {
	if testing.Short() {
		t.Skip("short")
	}
	t.Attr("issue", "none at all")
	fmt.Fprint(t.Output(), "a whole line\nand part")
	t.Logf("verbose: %v", testing.Verbose())
}

func FuzzAdd(f *testing.F) {
	f.Add(1, "a")
	f.Add(2, "b")
	f.Fuzz(func(t *testing.T, n int, s string) { t.Log(n, s) })
}
