// Strings, slices and interfaces can be taken apart into their words and put together again.
package main

import (
	"fmt"
	"reflect"
	"unsafe"
)

func byHeaders(s string) (b []byte) {
	from := (*reflect.StringHeader)(unsafe.Pointer(&s))
	to := (*reflect.SliceHeader)(unsafe.Pointer(&b))
	to.Data = from.Data
	to.Len = from.Len
	to.Cap = from.Len
	return
}

func lengthFirst(b []byte) (s string) {
	h := (*reflect.StringHeader)(unsafe.Pointer(&s))
	h.Len = len(b)
	h.Data = uintptr(unsafe.Pointer(&b[0]))
	return
}

func byWords(s string) []byte {
	x := (*[2]uintptr)(unsafe.Pointer(&s))
	h := [3]uintptr{x[0], x[1], x[1]}
	return *(*[]byte)(unsafe.Pointer(&h))
}

func byStruct(s string) []byte {
	return *(*[]byte)(unsafe.Pointer(&struct {
		string
		int
	}{s, len(s)}))
}

func byLiteral(b []byte) string {
	h := reflect.StringHeader{Data: (*reflect.SliceHeader)(unsafe.Pointer(&b)).Data, Len: len(b)}
	return *(*string)(unsafe.Pointer(&h))
}

type eface struct{ typ, data unsafe.Pointer }

func words(i any) eface { return *(*eface)(unsafe.Pointer(&i)) }

func main() {
	b := []byte("scheduler")
	s := string(b[1:6])
	fmt.Printf("%s %s %s %s %s\n", byHeaders(s), lengthFirst(b), byWords(s), byStruct(s), byLiteral(b[2:]))
	fmt.Printf("%s %v\n", *(*[]byte)(unsafe.Pointer(&s)), byHeaders("") == nil)

	shared := *(*string)(unsafe.Pointer(&b))
	b[0] = 'S'
	fmt.Println(shared, unsafe.StringData(shared) == &b[0], unsafe.SliceData([]int(nil)) == nil)

	pairs := []uint16{0x0201, 0x0403, 0x0605}
	header := *(*reflect.SliceHeader)(unsafe.Pointer(&pairs))
	header.Len *= 2
	header.Cap *= 2
	raw := *(*[]byte)(unsafe.Pointer(&header))
	raw[5] = 9
	fmt.Println(raw, pairs)

	n := 7
	fmt.Println(words(&n).data == unsafe.Pointer(&n), words(1).typ == words(2).typ, words(1).typ == words("").typ)
	fmt.Println(*(*string)(words("boxed").data), words(nil), words((*int)(nil)).data == nil)
	var rebuilt any
	e := (*eface)(unsafe.Pointer(&rebuilt))
	e.typ, e.data = words(0).typ, unsafe.Pointer(&n)
	fmt.Println(rebuilt)

	m := map[string]int{"a": 1}
	word := *(*unsafe.Pointer)(unsafe.Pointer(&m))
	fmt.Println(*(*map[string]int)(unsafe.Pointer(&word)), word == reflect.ValueOf(m).UnsafePointer())
	c := complex(1, -2)
	fmt.Println(*(*[2]float64)(unsafe.Pointer(&c)))
}
