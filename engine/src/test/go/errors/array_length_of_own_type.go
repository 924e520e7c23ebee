// An array's length cannot depend on a value that would contain the type being declared.
package main

import "unsafe"

type inArray [len([1]inArray{})]int                  // ERROR "invalid recursive type"
type inOpenArray [len([...]inOpenArray{})]int        // ERROR "invalid recursive type"
type inStruct [cap([1]struct{ x inStruct }{})]int    // ERROR "invalid recursive type"
type allocated [unsafe.Sizeof(new(allocated))]int    // ERROR "invalid recursive type"
type converted [unsafe.Sizeof((*converted)(nil))]int // ERROR "invalid recursive type"
type throughAnother [len(holder{})]int               // ERROR "invalid recursive type"
type holder [2]throughAnother

type behindPointer [len([1]*behindPointer{})]int
type behindSlice [unsafe.Sizeof([]behindSlice{})]int

func main() {
	type local [len([1]local{})]int // ERROR "invalid recursive type"
}
