package crash

import (
	"sync"
	"testing"
)

func TestRacing(t *testing.T) {
	t.Run("inner", func(t *testing.T) {
		var group sync.WaitGroup
		n := 0
		for range 2 {
			group.Go(func() { n++ })
		}
		group.Wait()
		t.Error("failed already")
	})
}
