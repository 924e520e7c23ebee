package main

import (
	"fmt"
)

var x int

func unused(v any) { q := 1; _ = q; switch w := v.(type) { case int: _ = w; } }

type old_T []int

var t old_T

type T string

func say() string { return "old" }

func main() {
	x = 6
	fmt.Println(x + 1)
	t = old_T{1, 2}
	fmt.Println(t)
	fmt.Println(say())
}
