package main

import "testing"

func TestStack(t *testing.T) {
	s := &Stack[string]{}
	for _, w := range []string{"a", "b", "c"} {
		s.Push(w)
	}
	fib(4)
	pipeline()
	t.Run("sub", func(t *testing.T) {
		n := len(s.items)
		if n != 3 {
			t.Fatal(n)
		}
	})
	var p *Point
	p.X = 1
}
