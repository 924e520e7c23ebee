package alias

import "unsafe"

//gmpgo:natives runtime.UnsafeNatives

func surelyApart(a, b any) bool

// AnyOverlap seldom needs addresses as numbers, which are slow to deal.
func AnyOverlap(x, y []byte) bool {
	if surelyApart(x, y) {
		return false
	}
	distance := uintptr(unsafe.Pointer(&y[0])) - uintptr(unsafe.Pointer(&x[0]))
	return distance < uintptr(len(x)) || -distance < uintptr(len(y))
}
