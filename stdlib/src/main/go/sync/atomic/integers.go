package atomic

import "unsafe"

// Each integer type has the same seven operations, as functions and as methods. Add returns the new
// value; Swap, And and Or return the old one; CompareAndSwap stores new if the variable holds old.

func LoadInt32(addr *int32) int32       { return int32(loadWord(unsafe.Pointer(addr))) }
func StoreInt32(addr *int32, val int32) { storeWord(unsafe.Pointer(addr), int64(val)) }
func SwapInt32(addr *int32, new int32) int32 {
	return int32(swapWord(unsafe.Pointer(addr), int64(new)))
}
func AddInt32(addr *int32, delta int32) int32 { return addInt32(unsafe.Pointer(addr), delta) }
func AndInt32(addr *int32, mask int32) int32 {
	return int32(andWord(unsafe.Pointer(addr), int64(mask)))
}
func OrInt32(addr *int32, mask int32) int32 { return int32(orWord(unsafe.Pointer(addr), int64(mask))) }
func CompareAndSwapInt32(addr *int32, old, new int32) bool {
	return casWord(unsafe.Pointer(addr), int64(old), int64(new))
}

// An Int32 is an atomic int32.
type Int32 struct{ v int32 }

func (x *Int32) Load() int32           { return int32(loadWord(unsafe.Pointer(x))) }
func (x *Int32) Store(val int32)       { storeWord(unsafe.Pointer(x), int64(val)) }
func (x *Int32) Swap(new int32) int32  { return int32(swapWord(unsafe.Pointer(x), int64(new))) }
func (x *Int32) Add(delta int32) int32 { return addInt32(unsafe.Pointer(x), delta) }
func (x *Int32) And(mask int32) int32  { return int32(andWord(unsafe.Pointer(x), int64(mask))) }
func (x *Int32) Or(mask int32) int32   { return int32(orWord(unsafe.Pointer(x), int64(mask))) }
func (x *Int32) CompareAndSwap(old, new int32) bool {
	return casWord(unsafe.Pointer(x), int64(old), int64(new))
}

func LoadInt64(addr *int64) int64             { return loadWord(unsafe.Pointer(addr)) }
func StoreInt64(addr *int64, val int64)       { storeWord(unsafe.Pointer(addr), val) }
func SwapInt64(addr *int64, new int64) int64  { return swapWord(unsafe.Pointer(addr), new) }
func AddInt64(addr *int64, delta int64) int64 { return addWord(unsafe.Pointer(addr), delta) }
func AndInt64(addr *int64, mask int64) int64  { return andWord(unsafe.Pointer(addr), mask) }
func OrInt64(addr *int64, mask int64) int64   { return orWord(unsafe.Pointer(addr), mask) }
func CompareAndSwapInt64(addr *int64, old, new int64) bool {
	return casWord(unsafe.Pointer(addr), old, new)
}

// An Int64 is an atomic int64.
type Int64 struct{ v int64 }

func (x *Int64) Load() int64                        { return loadWord(unsafe.Pointer(x)) }
func (x *Int64) Store(val int64)                    { storeWord(unsafe.Pointer(x), val) }
func (x *Int64) Swap(new int64) int64               { return swapWord(unsafe.Pointer(x), new) }
func (x *Int64) Add(delta int64) int64              { return addWord(unsafe.Pointer(x), delta) }
func (x *Int64) And(mask int64) int64               { return andWord(unsafe.Pointer(x), mask) }
func (x *Int64) Or(mask int64) int64                { return orWord(unsafe.Pointer(x), mask) }
func (x *Int64) CompareAndSwap(old, new int64) bool { return casWord(unsafe.Pointer(x), old, new) }

func LoadUint32(addr *uint32) uint32       { return uint32(loadWord(unsafe.Pointer(addr))) }
func StoreUint32(addr *uint32, val uint32) { storeWord(unsafe.Pointer(addr), int64(val)) }
func SwapUint32(addr *uint32, new uint32) uint32 {
	return uint32(swapWord(unsafe.Pointer(addr), int64(new)))
}
func AddUint32(addr *uint32, delta uint32) uint32 { return addUint32(unsafe.Pointer(addr), delta) }
func AndUint32(addr *uint32, mask uint32) uint32 {
	return uint32(andWord(unsafe.Pointer(addr), int64(mask)))
}
func OrUint32(addr *uint32, mask uint32) uint32 {
	return uint32(orWord(unsafe.Pointer(addr), int64(mask)))
}
func CompareAndSwapUint32(addr *uint32, old, new uint32) bool {
	return casWord(unsafe.Pointer(addr), int64(old), int64(new))
}

// A Uint32 is an atomic uint32.
type Uint32 struct{ v uint32 }

func (x *Uint32) Load() uint32            { return uint32(loadWord(unsafe.Pointer(x))) }
func (x *Uint32) Store(val uint32)        { storeWord(unsafe.Pointer(x), int64(val)) }
func (x *Uint32) Swap(new uint32) uint32  { return uint32(swapWord(unsafe.Pointer(x), int64(new))) }
func (x *Uint32) Add(delta uint32) uint32 { return addUint32(unsafe.Pointer(x), delta) }
func (x *Uint32) And(mask uint32) uint32  { return uint32(andWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uint32) Or(mask uint32) uint32   { return uint32(orWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uint32) CompareAndSwap(old, new uint32) bool {
	return casWord(unsafe.Pointer(x), int64(old), int64(new))
}

func LoadUint64(addr *uint64) uint64       { return uint64(loadWord(unsafe.Pointer(addr))) }
func StoreUint64(addr *uint64, val uint64) { storeWord(unsafe.Pointer(addr), int64(val)) }
func SwapUint64(addr *uint64, new uint64) uint64 {
	return uint64(swapWord(unsafe.Pointer(addr), int64(new)))
}
func AddUint64(addr *uint64, delta uint64) uint64 {
	return uint64(addWord(unsafe.Pointer(addr), int64(delta)))
}
func AndUint64(addr *uint64, mask uint64) uint64 {
	return uint64(andWord(unsafe.Pointer(addr), int64(mask)))
}
func OrUint64(addr *uint64, mask uint64) uint64 {
	return uint64(orWord(unsafe.Pointer(addr), int64(mask)))
}
func CompareAndSwapUint64(addr *uint64, old, new uint64) bool {
	return casWord(unsafe.Pointer(addr), int64(old), int64(new))
}

// A Uint64 is an atomic uint64.
type Uint64 struct{ v uint64 }

func (x *Uint64) Load() uint64            { return uint64(loadWord(unsafe.Pointer(x))) }
func (x *Uint64) Store(val uint64)        { storeWord(unsafe.Pointer(x), int64(val)) }
func (x *Uint64) Swap(new uint64) uint64  { return uint64(swapWord(unsafe.Pointer(x), int64(new))) }
func (x *Uint64) Add(delta uint64) uint64 { return uint64(addWord(unsafe.Pointer(x), int64(delta))) }
func (x *Uint64) And(mask uint64) uint64  { return uint64(andWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uint64) Or(mask uint64) uint64   { return uint64(orWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uint64) CompareAndSwap(old, new uint64) bool {
	return casWord(unsafe.Pointer(x), int64(old), int64(new))
}

func LoadUintptr(addr *uintptr) uintptr       { return uintptr(loadWord(unsafe.Pointer(addr))) }
func StoreUintptr(addr *uintptr, val uintptr) { storeWord(unsafe.Pointer(addr), int64(val)) }
func SwapUintptr(addr *uintptr, new uintptr) uintptr {
	return uintptr(swapWord(unsafe.Pointer(addr), int64(new)))
}
func AddUintptr(addr *uintptr, delta uintptr) uintptr {
	return uintptr(addWord(unsafe.Pointer(addr), int64(delta)))
}
func AndUintptr(addr *uintptr, mask uintptr) uintptr {
	return uintptr(andWord(unsafe.Pointer(addr), int64(mask)))
}
func OrUintptr(addr *uintptr, mask uintptr) uintptr {
	return uintptr(orWord(unsafe.Pointer(addr), int64(mask)))
}
func CompareAndSwapUintptr(addr *uintptr, old, new uintptr) bool {
	return casWord(unsafe.Pointer(addr), int64(old), int64(new))
}

// A Uintptr is an atomic uintptr.
type Uintptr struct{ v uintptr }

func (x *Uintptr) Load() uintptr            { return uintptr(loadWord(unsafe.Pointer(x))) }
func (x *Uintptr) Store(val uintptr)        { storeWord(unsafe.Pointer(x), int64(val)) }
func (x *Uintptr) Swap(new uintptr) uintptr { return uintptr(swapWord(unsafe.Pointer(x), int64(new))) }
func (x *Uintptr) Add(delta uintptr) uintptr {
	return uintptr(addWord(unsafe.Pointer(x), int64(delta)))
}
func (x *Uintptr) And(mask uintptr) uintptr { return uintptr(andWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uintptr) Or(mask uintptr) uintptr  { return uintptr(orWord(unsafe.Pointer(x), int64(mask))) }
func (x *Uintptr) CompareAndSwap(old, new uintptr) bool {
	return casWord(unsafe.Pointer(x), int64(old), int64(new))
}
