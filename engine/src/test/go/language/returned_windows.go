// Slices and strings that translated code returns, or stores in a field, without making an object.
package main

import (
	"fmt"
	"runtime"
)

type buffer struct {
	data []int
	at   int
}

func (b *buffer) unread() []int { return b.data[b.at:] }
func (b *buffer) set(s []int)   { b.data = s }

func tail(s []int) []int {
	if len(s) == 0 {
		return s
	}
	return s[1:]
}

func orNil(s []int, n int) []int {
	if n > len(s) {
		return nil
	}
	return s[n:n]
}

func twice(s []int, n int) []int { return append(append(s, n), n) }

func cut(s string, n int) (before, after string, found bool) {
	if n > len(s) {
		return "", s, false
	}
	return s[:n], s[n:], true
}

func trimmed(s string) string {
	if s == "" || s[0] != ' ' {
		return s
	}
	return trimmed(s[1:])
}

func paused(s []int) []int {
	rest := s[1:]
	runtime.Gosched()
	return tail(rest)
}

func guarded(s []int, n int) (result []int) {
	defer func() {
		if recover() != nil {
			result = result[:1]
		}
	}()
	result = s[1:]
	return s[n:]
}

type reader interface{ unread() []int }

func show(s []int) { fmt.Println(s, len(s), cap(s), s == nil) }

func main() {
	all := []int{0, 1, 2, 3, 4, 5}
	show(tail(tail(all[:4])))
	show(tail(nil))
	show(tail([]int{}))
	show(orNil(all, 2))
	show(orNil(all, 7))
	show(orNil(nil, 0))
	show(twice(tail(all[:2]), 9))
	show(twice(tail(tail(all)), 8))
	show(twice(nil, 7))
	show(all)
	show(paused(all))
	show(guarded(all, 3))
	show(guarded(all, 30))

	// Into a field, a captured variable and a pointer's target, from a start that is not zero.
	b := &buffer{data: all[:5], at: 1}
	captured := all
	pointer := &captured
	for range 3 {
		b.set(twice(b.unread(), b.at))
		b.data, b.at = tail(b.data), b.at^1
		captured = tail(captured)
		*pointer = twice(tail(*pointer), 6)
		show(b.data)
		show(captured)
	}
	b.set(orNil(all, 9))
	show(b.data)

	var r reader = &buffer{data: all, at: 4}
	rest, trim := tail, trimmed
	show(r.unread())
	show(rest(all))
	show(rest(nil))
	fmt.Printf("%q %q %q %q\n", trimmed("  a b"), trimmed("   "), trim(" c"), trim(""))
	fmt.Println(cut("window", 3))
	fmt.Println(cut(trimmed(" ab"), 3))
}
