package main

import "testing"

func TestCount(t *testing.T) {
	t.Run("once", func(t *testing.T) {
		count()
	})
}
