// A function that a deferred Value.Call calls was not called by the panic, and cannot recover.
package main

import (
	"fmt"
	"reflect"
)

type guard struct{}

func (guard) Rescue() { fmt.Println("inner:", recover()) }

func main() {
	defer func() { fmt.Println("outer:", recover()) }()
	defer reflect.ValueOf(guard{}).Method(0).Call(nil)
	defer reflect.ValueOf(guard{}.Rescue).Call(nil)
	panic("still on")
}
