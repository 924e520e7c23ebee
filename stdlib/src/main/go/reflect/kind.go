// Package reflect examines and changes values whose types are known only at run time.
//
// It sees every value as the VM carries one in an interface or a channel: a word (a boolean, an
// integer, or the bits of a float64) or else a reference. A struct or an array is an aggregate,
// whose reference is also its address. A type is an opaque handle, and identical types have one.
package reflect

import "strconv"

// Kind is the sort of type that a Type is.
type Kind uint

const (
	Invalid Kind = iota
	Bool
	Int
	Int8
	Int16
	Int32
	Int64
	Uint
	Uint8
	Uint16
	Uint32
	Uint64
	Uintptr
	Float32
	Float64
	Complex64
	Complex128
	Array
	Chan
	Func
	Interface
	Map
	Pointer
	Slice
	String
	Struct
	UnsafePointer
)

// Ptr is the older name of Pointer.
const Ptr = Pointer

func (k Kind) String() string {
	if k > UnsafePointer {
		return "kind" + strconv.Itoa(int(k))
	}
	return kindName(k)
}

// kindSet has one bit for each Kind in it.
type kindSet uint

const (
	signedKinds    kindSet = 1<<Int | 1<<Int8 | 1<<Int16 | 1<<Int32 | 1<<Int64
	unsignedKinds  kindSet = 1<<Uint | 1<<Uint8 | 1<<Uint16 | 1<<Uint32 | 1<<Uint64 | 1<<Uintptr
	floatKinds     kindSet = 1<<Float32 | 1<<Float64
	complexKinds   kindSet = 1<<Complex64 | 1<<Complex128
	aggregateKinds kindSet = 1<<Array | 1<<Struct
	addressKinds   kindSet = 1<<Chan | 1<<Func | 1<<Map | 1<<Pointer | 1<<Slice | 1<<UnsafePointer

	integerKinds = signedKinds | unsignedKinds
	realKinds    = integerKinds | floatKinds
	wordKinds    = realKinds | 1<<Bool
	nilableKinds = addressKinds | 1<<Interface
)

func (k Kind) in(set kindSet) bool { return set>>k&1 != 0 }

// ChanDir says which way a channel type carries values.
type ChanDir int

const (
	RecvDir ChanDir = 1 << iota
	SendDir
	BothDir = RecvDir | SendDir
)

func (d ChanDir) String() string {
	switch d {
	case RecvDir:
		return "<-chan"
	case SendDir:
		return "chan<-"
	case BothDir:
		return "chan"
	}
	return "ChanDir" + strconv.Itoa(int(d))
}
