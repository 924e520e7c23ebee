package fuzzed

import "testing"

func FuzzAll(f *testing.F) {
	f.Add([]byte("a"), "b", true, byte(1), 'c', -1, uint64(2), float32(1.5), 2.5)
	f.Fuzz(func(t *testing.T, a []byte, b string, c bool, d byte, e rune, n int, u uint64, x float32, y float64) {
		t.Logf("%q %q %v %v %v %v %v %v %v", a, b, c, d, e, n, u, x, y)
		if b == "crash" {
			t.Error("found before")
		}
	})
}

func FuzzMalformed(f *testing.F) {
	f.Fuzz(func(t *testing.T, n int8) {})
}

func FuzzNothing(f *testing.F) {}
