// Panics whose wording depends on how a method is reached, or on whether a map is empty.
package main

import (
	"fmt"
	"reflect"
)

type Count int

func (c Count) Get() int { return int(c) }

type Box[T any] struct{}

func (Box[T]) Get() int { return 0 }

//go:noinline
func get[T interface{ Get() int }](x T) int { return x.Get() }

//go:noinline
func apply[T any](f func(T) int, x T) int { return f(x) }

func main() {
	for _, f := range []func(){
		func() { get((*Count)(nil)) },
		func() { apply((*Box[int]).Get, nil) },
		func() { delete(map[any]int{}, []int{}) },
		func() { _ = map[[1]any]int(nil)[[1]any{struct{ f func() }{}}] },
		func() { _ = map[any]int{1: 1}[[]int{}] },
		func() { reflect.ArrayOf(1<<62, reflect.TypeOf("")) },
		func() { reflect.ChanOf(reflect.BothDir, reflect.TypeOf([1 << 16]byte{})) },
		func() { reflect.ValueOf(1).FieldByIndex(nil) },
		func() { reflect.ValueOf(new(int)).Elem().SetIterKey(reflect.ValueOf(map[int]int{}).MapRange()) },
	} {
		func() {
			defer func() { fmt.Println(recover()) }()
			f()
		}()
	}
}
