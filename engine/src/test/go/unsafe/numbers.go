// The numbers of addresses keep their distances, and become the same pointers again.
package main

import (
	"fmt"
	"reflect"
	"unsafe"
)

func overlap[T any](a, b []T) bool {
	return uintptr(unsafe.Pointer(&a[0])) <= uintptr(unsafe.Pointer(&b[len(b)-1])) &&
		uintptr(unsafe.Pointer(&b[0])) <= uintptr(unsafe.Pointer(&a[len(a)-1]))
}

func noescape(p unsafe.Pointer) unsafe.Pointer {
	x := uintptr(p)
	return unsafe.Pointer(x ^ 0)
}

type record struct {
	flag  bool
	text  string
	inner struct{ a, b int32 }
	buf   [5]uint16
}

func main() {
	b := make([]byte, 64)
	records := make([]record, 4)
	fmt.Println(overlap(b[:8], b[7:]), overlap(b[:8], b[8:]), overlap(b, make([]byte, 64)))
	fmt.Println(overlap(records[:2], records[1:]), overlap(records[:2], records[2:]))

	r := new(record)
	tail := r.buf[2:]
	early := uintptr(unsafe.Pointer(&tail[0]))
	base := uintptr(unsafe.Pointer(r))
	fmt.Println(early-base, uintptr(unsafe.Pointer(&r.inner.b))-base, base%8)
	fmt.Println(unsafe.Pointer(&tail[1]) == unsafe.Pointer(&r.buf[3]), fmt.Sprintf("%p", r) == fmt.Sprintf("%p", &r.flag))
	fmt.Println(reflect.ValueOf(r).Elem().Field(1).UnsafeAddr()-base, (*record)(noescape(unsafe.Pointer(r))) == r)

	address := base + unsafe.Offsetof(r.text)
	*(*string)(unsafe.Pointer(address)) = "by number"
	aligned := (*byte)(unsafe.Pointer((uintptr(unsafe.Pointer(&b[1])) + 7) &^ 7))
	fmt.Println(r.text, aligned == &b[8])

	seen := map[unsafe.Pointer]int{unsafe.Pointer(r): 1}
	seen[unsafe.Pointer(&r.flag)]++
	fmt.Println(len(seen), seen[unsafe.Pointer(r)], unsafe.Pointer(uintptr(0)) == nil)

	for _, length := range []int{-1, 1} {
		func() {
			defer func() { fmt.Println(recover()) }()
			fmt.Println(unsafe.Slice((*int)(nil), length))
		}()
	}
}
