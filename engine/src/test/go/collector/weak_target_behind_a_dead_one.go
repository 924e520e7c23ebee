// A target whose array is reachable stays, though the dead target of another weak pointer leads to it.
package main

import (
	"fmt"
	"runtime"
	"weak"
)

type buffered struct {
	name string
	buf  [32]byte
}

type holder struct {
	name        string
	used, spare *buffered
}

var bytes []byte

//go:noinline
func build() (weak.Pointer[holder], weak.Pointer[buffered], weak.Pointer[buffered]) {
	h := &holder{used: new(buffered), spare: new(buffered)}
	bytes = h.used.buf[:]
	return weak.Make(h), weak.Make(h.used), weak.Make(h.spare)
}

func main() {
	h, used, spare := build()
	for range 2 {
		runtime.GC()
		fmt.Println(h.Value() != nil, used.Value() != nil, spare.Value() != nil)
		bytes = nil
	}
}
