package runtime

//gmpgo:natives runtime.UnsafeNatives

import "unsafe"

// The compiler turns package unsafe's functions and conversions into calls of these. A typed value
// comes in an interface, which may hold only its type. Where a result is a pointer, a slice or a
// string, it has the type that the caller needs. A site is what a message says of the call.

func unsafeTarget(value any) unsafe.Pointer
func unsafeElement(slice any, index int) unsafe.Pointer
func unsafeAdd(p unsafe.Pointer, bytes int) unsafe.Pointer
func unsafeAt(number uintptr) unsafe.Pointer

func unsafePointer(p unsafe.Pointer, pointerType any, site string) unsafe.Pointer
func unsafeSlice(first unsafe.Pointer, length int, sliceType any, site string) unsafe.Pointer
func unsafeString(first unsafe.Pointer, length int, site string) string
func unsafeSliceData(slice any, site string) unsafe.Pointer
func unsafeStringData(s string) *byte

// dealNumbers returns p, having settled the numbers of the variable that it is an address from.
func dealNumbers(p unsafe.Pointer) unsafe.Pointer

// These take an address as & does, and let the pointer lead back to what it points into.
func locateField(owner any, field int) unsafe.Pointer
func locateEmbedded(owner any, field int) unsafe.Pointer
func locateElement(slice any, index int) unsafe.Pointer
