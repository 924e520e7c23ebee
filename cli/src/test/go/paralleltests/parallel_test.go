package parallel

import "testing"

func TestShared(t *testing.T) {
	n := 0
	for range 2 {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			n++
		})
	}
}

func TestApart(t *testing.T) {
	var counts [6]int
	t.Cleanup(func() { t.Log(counts) })
	for i := range counts {
		t.Run("", func(t *testing.T) {
			counts[i]++
			t.Parallel()
			if i%2 == 0 {
				counts[i]++
			}
		})
	}
}
