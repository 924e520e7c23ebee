// Package reflectlite is what sort and context use of reflect. Ours is small enough to import whole.
package reflectlite

import "reflect"

//gmpgo:omit *

func TypeOf(x any) reflect.Type        { return reflect.TypeOf(x) }
func ValueOf(x any) reflect.Value      { return reflect.ValueOf(x) }
func Swapper(slice any) func(i, j int) { return reflect.Swapper(slice) }
