// Package atomic reads and changes variables in single steps, which all goroutines see in one order.
package atomic

import "unsafe"

//gmpgo:natives sync.AtomicNatives

// The natives work on a variable, or on the first field of a struct. They keep an integer as the
// 64-bit word that a conversion to int64 gives.

func loadWord(at unsafe.Pointer) int64
func storeWord(at unsafe.Pointer, value int64)
func swapWord(at unsafe.Pointer, value int64) (old int64)
func casWord(at unsafe.Pointer, old, new int64) bool
func andWord(at unsafe.Pointer, mask int64) (old int64)
func orWord(at unsafe.Pointer, mask int64) (old int64)
func addWord(at unsafe.Pointer, delta int64) (new int64)
func addInt32(at unsafe.Pointer, delta int32) (new int32)
func addUint32(at unsafe.Pointer, delta uint32) (new uint32)

func loadPointer(at unsafe.Pointer) unsafe.Pointer
func storePointer(at, value unsafe.Pointer)
func swapPointer(at, value unsafe.Pointer) (old unsafe.Pointer)
func casPointer(at, old, new unsafe.Pointer) bool

// LoadPointer returns *addr.
func LoadPointer(addr *unsafe.Pointer) (val unsafe.Pointer) { return loadPointer(unsafe.Pointer(addr)) }

// StorePointer sets *addr.
func StorePointer(addr *unsafe.Pointer, val unsafe.Pointer) { storePointer(unsafe.Pointer(addr), val) }

// SwapPointer sets *addr, and returns what it held.
func SwapPointer(addr *unsafe.Pointer, new unsafe.Pointer) (old unsafe.Pointer) {
	return swapPointer(unsafe.Pointer(addr), new)
}

// CompareAndSwapPointer sets *addr to new if it holds old.
func CompareAndSwapPointer(addr *unsafe.Pointer, old, new unsafe.Pointer) (swapped bool) {
	return casPointer(unsafe.Pointer(addr), old, new)
}

// A Pointer is an atomic *T. Its zero value is nil.
type Pointer[T any] struct{ v *T }

func (x *Pointer[T]) Load() *T     { return (*T)(loadPointer(unsafe.Pointer(x))) }
func (x *Pointer[T]) Store(val *T) { storePointer(unsafe.Pointer(x), unsafe.Pointer(val)) }

func (x *Pointer[T]) Swap(new *T) (old *T) {
	return (*T)(swapPointer(unsafe.Pointer(x), unsafe.Pointer(new)))
}

func (x *Pointer[T]) CompareAndSwap(old, new *T) (swapped bool) {
	return casPointer(unsafe.Pointer(x), unsafe.Pointer(old), unsafe.Pointer(new))
}

// A Bool is an atomic bool. Its zero value is false.
type Bool struct{ v uint32 }

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func (x *Bool) Load() bool               { return loadWord(unsafe.Pointer(x)) != 0 }
func (x *Bool) Store(val bool)           { storeWord(unsafe.Pointer(x), bit(val)) }
func (x *Bool) Swap(new bool) (old bool) { return swapWord(unsafe.Pointer(x), bit(new)) != 0 }

func (x *Bool) CompareAndSwap(old, new bool) (swapped bool) {
	return casWord(unsafe.Pointer(x), bit(old), bit(new))
}
