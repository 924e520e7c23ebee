package lib

import (
	"m/hooked"
	_ "unsafe"
)

type Counter struct{ n int }

//go:noinline
func (c *Counter) add(n int) int { c.n += n; return c.n }

var greeting = "hello"

func Greeting() string { return greeting }

func double(n int) (int, string) { return 2 * n, hooked.Call() }

//go:linkname supplied m/hooked.hook
func supplied() string { return "pushed" }
