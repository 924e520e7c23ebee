// A bound is shown as its type has it.
package main

import "fmt"

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	s, text, array := make([]int, 2, 4), "abc", new([3]int)
	huge, one, minus := uint64(1<<63), uint(1), -1
	try(func() { _ = s[:huge] })
	try(func() { _ = s[huge:] })
	try(func() { _ = text[one:huge] })
	try(func() { _ = array[:huge] })
	try(func() { _ = s[:1:huge] })
	try(func() { _ = s[:huge:3] })
	try(func() { _ = s[huge:1:3] })
	try(func() { _ = s[huge:minus] })
	try(func() { _ = s[minus:one] })
	try(func() { _ = s[minus:one:3] })
	next := func() uint { one++; return one }
	fmt.Println(text[one:], cap(s[next():next():next()]), one)
}
