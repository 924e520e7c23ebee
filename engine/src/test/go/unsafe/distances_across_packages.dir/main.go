// Two parts of a variable lie at Go's distance, whichever package took their addresses.
package main

import (
	"fmt"
	"reflect"
	"unsafe"

	"example.com/m/parts"
)

var kept []any

func at[T any](p *T) int {
	kept = append(kept, p)
	return int(uintptr(unsafe.Pointer(p)))
}

func main() {
	flag, small, name := parts.Words()
	last, middle, first := at(name), at(small), at(flag)
	fmt.Println(last-first, middle-first)

	from, to := parts.Structs()
	fmt.Println(at(to) - at(from))

	sum, tail := parts.Arrays()
	fmt.Println(at(&tail[0]) - at(sum))

	second, fourth, y := parts.Elements()
	fmt.Println(at(fourth)-at(second), at(y)-at(second))

	outer, tag := parts.Embedded()
	fmt.Println(at(outer.Self()) - at(tag))

	record := reflect.ValueOf(new(parts.Record)).Elem()
	tailField, sumField := record.FieldByName("Tail"), record.FieldByName("Sum")
	fmt.Println(tailField.UnsafeAddr() - sumField.UnsafeAddr())
}
