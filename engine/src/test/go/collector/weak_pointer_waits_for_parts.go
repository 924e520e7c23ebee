// A weak pointer stays while any part of its target is reachable, and no longer.
package main

import (
	"fmt"
	"runtime"
	"weak"
)

type inner struct{ x, y int }

type nested struct {
	name  string
	inner inner
}

type buffered struct {
	buf   [32]byte
	self  *buffered
	other *inner
	next  []byte
}

var (
	part  *inner
	bytes []byte
	elem  *inner
)

//go:noinline
func build() (weak.Pointer[nested], weak.Pointer[buffered], weak.Pointer[buffered], weak.Pointer[inner], weak.Pointer[[3]inner]) {
	n := &nested{name: "nested"}
	far := new(buffered)
	b := &buffered{other: &inner{1, 2}, next: far.buf[:]}
	b.self = b
	array := new([3]inner)
	part, bytes, elem = &n.inner, b.buf[4:], &array[1]
	return weak.Make(n), weak.Make(b), weak.Make(far), weak.Make(b.other), weak.Make(array)
}

//go:noinline
func use(b weak.Pointer[buffered]) {
	bytes[0] = 7
	fmt.Println(b.Value().buf[4], *b.Value().other, weak.Make(b.Value()) == b)
}

func main() {
	n, b, far, other, array := build()
	report := func() {
		runtime.GC()
		fmt.Println(n.Value() != nil, b.Value() != nil, far.Value() != nil, other.Value() != nil, array.Value() != nil)
	}
	report()
	use(b)
	part, bytes, elem = nil, nil, nil
	report()
}
