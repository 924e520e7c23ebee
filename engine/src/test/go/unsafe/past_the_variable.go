// Where Go would read whatever lies next in memory, the program ends and names the conversion.
package main

// exit: 2
// stderr: fatal error: unsafe: (*uint64)(unsafe.Pointer(&small)) at
// stderr: past_the_variable.go:12: gmpgo cannot reach byte 4 of a variable of type int32

import "unsafe"

func main() {
	small := int32(1)
	wide := (*uint64)(unsafe.Pointer(&small))
	println(*wide)
}
