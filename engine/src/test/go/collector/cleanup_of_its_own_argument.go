// AddCleanup refuses an argument that is the very pointer it is to watch.
package main

import (
	"fmt"
	"runtime"
	"unsafe"
)

type resource struct{ name [64]string }

func try[S any](r *resource, arg S) {
	defer func() { fmt.Println(recover()) }()
	runtime.AddCleanup(r, func(S) {}, arg)
}

func main() {
	r := new(resource)
	try(r, r)
	try(r, unsafe.Pointer(r))
	try(r, new(resource))
	try(r, []int{1})
}
