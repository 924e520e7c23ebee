// Package shapes has each shape of statement that begins or ends a block.
package shapes

import (
	_ "embed"
	"fmt"
)

//go:embed word.txt
var Word string

var table = map[string]func() int{"é": func() int { return 1 }, "none": func() int { return 0 }}

func init() { table["é"]() }

func _() { panic("never counted") }

func Empty() {}

func Sign(n int) string {
	if n < 0 {
		return "negative"
	} else if m := n; m == 0 {
	} else if func() bool { return n == 1 }() {
		return "one"
	} else /* else */ {
		n++
		fmt.Sprint(n,
			n) // the end
	}
	if n > 100 {
	} else {
	}
	return "other"
}

func Clauses(v any, c chan int) (n int) {
	switch x := v.(type) {
	case int:
		n = x
		switch n++; {
		case n > len([]int{1: 2}[:1]):
			n--
			fallthrough
		case func() bool { return false }():
		default:
			break
		}
	case nil:
	}
	switch n := n; n {
	}
	select {
	case c <- n:
	default:
		n++
	}
	if n < -5 {
		select {}
	}
	var twice = func() { n *= 2 }
	defer twice()
	return
}

func Loops[T any](items []T) int {
	n := 0
outer:
	for i := 0; i < 3; i++ {
		for range items {
			continue outer
		}
	}
again:
	n++
	if n < 3 {
		goto again
	}
	{
		n++
	}
	if n > 10 {
		panic(n)
		n--
	}
	func() {
	first:
		if n++; n < 5 {
			goto first
		}
		goto last
	last:
	}()
	return n
}
