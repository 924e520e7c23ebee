// A linkname joins functions and variables of other packages, and reaches into the runtime.
package main

import (
	"fmt"
	"m/lib"
	"time"
	"unsafe"
)

//go:linkname double m/lib.double
func double(int) (int, string)

//go:linkname add m/lib.(*Counter).add
func add(*lib.Counter, int) int

//go:linkname greeting m/lib.greeting
var greeting string

//go:linkname neverCalled m/lib.nothing
func neverCalled()

//go:linkname nanotime runtime.nanotime
func nanotime() int64

//go:linkname fastrandn runtime.fastrandn
func fastrandn(uint32) uint32

//go:linkname procyield runtime.procyield
func procyield(uint32)

//go:linkname strhash runtime.strhash
func strhash(unsafe.Pointer, uintptr) uintptr

//go:linkname acquire sync.runtime_Semacquire
func acquire(*uint32)

//go:linkname release sync.runtime_Semrelease
func release(*uint32, bool, int)

func hash(s string) uintptr { return strhash(unsafe.Pointer(&s), 1) }

func main() {
	fmt.Println(double(4))
	fmt.Println(add(new(lib.Counter), 3))
	greeting += " again"
	fmt.Println(lib.Greeting())

	start := nanotime()
	procyield(10)
	var count uint32
	time.AfterFunc(time.Millisecond, func() { release(&count, false, 0) })
	acquire(&count)
	fmt.Println(nanotime()-start >= 1e6, fastrandn(1))
	fmt.Println(hash("a") == hash(string(rune(97))), hash("a") == hash("b"))
}
