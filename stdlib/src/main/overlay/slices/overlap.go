package slices

import "unsafe"

//gmpgo:natives runtime.UnsafeNatives

func surelyApart(a, b any) bool

// overlaps seldom needs addresses as numbers, which are slow to deal.
func overlaps[E any](a, b []E) bool {
	if surelyApart(a, b) {
		return false
	}
	size := unsafe.Sizeof(a[0])
	distance := uintptr(unsafe.Pointer(&b[0])) - uintptr(unsafe.Pointer(&a[0]))
	return distance < uintptr(len(a))*size || -distance < uintptr(len(b))*size
}
