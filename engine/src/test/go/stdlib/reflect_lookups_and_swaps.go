// Fields and methods found by name, the parameters of a func by number, and swaps of each kind of element.
package main

import (
	"fmt"
	"reflect"
	"sort"
)

type inner struct{ Deep, Shared int }

type outer struct {
	_ int8
	_ int16
	inner
	Shared string
	Größe  int
}

func (outer) Sum(base int, more ...any) int { return base + len(more) }
func (outer) hidden()                       {}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func swap[E any](elements ...E) {
	first := &elements[0]
	reflect.Swapper(elements)(0, len(elements)-1)
	fmt.Println(elements, *first)
}

func main() {
	t, v := reflect.TypeFor[outer](), reflect.ValueOf(outer{inner: inner{1, 2}, Shared: "top", Größe: 3})
	for _, name := range []string{"_", "Deep", "Shared", "Größe", "inner", "", "Gr\xf6"} {
		field, ok := t.FieldByName(name)
		fmt.Printf("%q %v %v %v\n", name, field.Index, ok, v.FieldByName(name))
	}
	for _, field := range reflect.VisibleFields(t) {
		fmt.Println(field.Name, field.Index)
	}
	for _, name := range []string{"Sum", "hidden", ""} {
		_, ok := t.MethodByName(name)
		fmt.Println(ok, v.MethodByName(name).IsValid())
	}

	sum, one := v.MethodByName("Sum"), reflect.ValueOf(1)
	fmt.Println(sum.Call([]reflect.Value{one})[0], sum.Call([]reflect.Value{one, one, v})[0])
	try(func() { sum.Call([]reflect.Value{one, v.FieldByName("inner")}) })
	fmt.Println(sum.Type().In(1), sum.Type().Out(0))
	try(func() { sum.Type().In(2) })
	try(func() { sum.Type().Out(-1) })

	swap[int8](1, 2, -3)
	swap[float32](1.5, 2)
	swap("a", "b")
	swap[any](1, nil)
	swap(inner{1, 2}, inner{3, 4})
	swap(outer{Größe: 1}, outer{inner: inner{5, 6}})
	swap([2]int{1, 2}, [2]int{3, 4})
	swap(complex(1, 2), complex(3, 4))
	untouched := make([]inner, 4)[1:]
	untouched[2].Deep = 7
	swap(untouched...)
	try(func() { reflect.Swapper(untouched[:2])(0, 2) })
	try(func() { reflect.Swapper([]inner(nil))(0, 0) })

	last := &untouched[2]
	sort.Slice(untouched, func(i, j int) bool { return untouched[i].Deep < untouched[j].Deep })
	fmt.Println(untouched, *last)
}
