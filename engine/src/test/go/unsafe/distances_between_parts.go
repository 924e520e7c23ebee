// The parts of a struct lie at Go's distances, though the struct itself never becomes a number.
package main

import (
	"fmt"
	"reflect"
	"unsafe"
)

type pair struct{ x, y int16 }

type record struct {
	flag   bool
	small  int16
	head   [3]byte
	first  pair
	tail   [2]int32
	second pair
	pairs  [2]pair
	text   string
}

func number[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }
func reflected(p any) uintptr    { return reflect.ValueOf(p).Pointer() }

func main() {
	var a, b, c, d, e, f record
	fmt.Println(uintptr(unsafe.Pointer(&a.tail)) - uintptr(unsafe.Pointer(&a.small)))

	head, tail := &b.head, &b.tail
	fmt.Println(uintptr(unsafe.Pointer(tail)) - uintptr(unsafe.Pointer(head)))
	fmt.Println(number(&c.tail[1])-number(&c.head[2]), number(&c.pairs[1].y)-number(&c.first))
	fmt.Println(reflected(&d.text)-reflected(&d.small), reflected(&d.second)-reflected(&d.first))

	heads, tails := e.head[1:], e.tail[:]
	fmt.Println(int(number(&heads[0])) - int(number(&tails[1])))
	fmt.Println(reflected(&f.second.y) - reflected(&f.first.y))

	defer func() { fmt.Println(recover()) }()
	var none *record
	fmt.Println(reflected(&none.head))
}
