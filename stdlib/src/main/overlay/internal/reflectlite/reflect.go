// Package reflectlite is what sort and context use of reflect. Ours is small enough to import whole.
package reflectlite

import "reflect"

//gmpgo:omit *

type Value struct{ whole reflect.Value }

func TypeOf(x any) reflect.Type        { return reflect.TypeOf(x) }
func ValueOf(x any) Value              { return Value{reflect.ValueOf(x)} }
func Swapper(slice any) func(i, j int) { return reflect.Swapper(slice) }

// Len refuses a pointer to an array, which package reflect would follow.
func (v Value) Len() int {
	if v.whole.Kind() == reflect.Pointer {
		panic(&reflect.ValueError{Method: "reflect.Value.Len", Kind: reflect.Pointer})
	}
	return v.whole.Len()
}
