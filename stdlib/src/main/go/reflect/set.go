package reflect

import "unsafe"

func (v Value) requireSettable(kinds kindSet, method string) {
	if !v.CanSet() {
		v.requireExported(method)
		panic("reflect: reflect.Value." + method + " using unaddressable value")
	}
	v.require(kinds, method)
}

const anyKind = ^kindSet(0)

// assignedTo gives the contents that a variable of type t has once v is assigned to it.
func (v Value) assignedTo(t handle, context string) (word uint64, r ref) {
	if !assignable(v.typ, t) {
		panic(context + ": value of type " + spelling(v.typ) + " is not assignable to type " + spelling(t))
	}
	if kindOf(t) == Interface {
		return 0, ofInterface(v.boxed())
	}
	return v.contents()
}

// Set assigns x to the variable v.
func (v Value) Set(x Value) {
	v.requireSettable(anyKind, "Set")
	x.requireExported("Set")
	word, r := x.assignedTo(v.typ, "reflect.Set")
	store(v.typ, v.ref, word, r)
}

func (v Value) SetZero() {
	v.requireSettable(anyKind, "SetZero")
	store(v.typ, v.ref, 0, valueFrom(v.typ, 0, nil, 0).ref)
}

func (v Value) SetBool(x bool) {
	v.requireSettable(1<<Bool, "SetBool")
	store(v.typ, v.ref, wordIn(x), nil)
}

func (v Value) SetInt(x int64) {
	v.requireSettable(signedKinds, "SetInt")
	store(v.typ, v.ref, narrowed(v.Kind(), uint64(x)), nil)
}

func (v Value) SetUint(x uint64) {
	v.requireSettable(unsignedKinds, "SetUint")
	store(v.typ, v.ref, narrowed(v.Kind(), x), nil)
}

func (v Value) SetFloat(x float64) {
	v.requireSettable(floatKinds, "SetFloat")
	store(v.typ, v.ref, floatWord(v.Kind(), x), nil)
}

func (v Value) SetComplex(x complex128) {
	v.requireSettable(complexKinds, "SetComplex")
	store(v.typ, v.ref, 0, complexRef(v.Kind(), x))
}

func (v Value) SetString(x string) {
	v.requireSettable(1<<String, "SetString")
	store(v.typ, v.ref, 0, refIn(x))
}

func (v Value) SetPointer(x unsafe.Pointer) {
	v.requireSettable(1<<UnsafePointer, "SetPointer")
	store(v.typ, v.ref, 0, x)
}

func (v Value) SetBytes(x []byte) {
	v.requireSettable(1<<Slice, "SetBytes")
	if kindOf(elemOf(v.typ)) != Uint8 {
		panic("reflect.Value.SetBytes of non-byte slice")
	}
	store(v.typ, v.ref, 0, refIn(x))
}

// narrowed wraps an integer to the width of its kind.
func narrowed(kind Kind, x uint64) uint64 {
	switch kind {
	case Int8:
		return uint64(int8(x))
	case Int16:
		return uint64(int16(x))
	case Int32:
		return uint64(int32(x))
	case Uint8:
		return uint64(uint8(x))
	case Uint16:
		return uint64(uint16(x))
	case Uint32:
		return uint64(uint32(x))
	}
	return x
}

func floatWord(kind Kind, x float64) uint64 {
	if kind == Float32 {
		x = float64(float32(x))
	}
	return ofFloat(x)
}

func complexRef(kind Kind, x complex128) ref {
	if kind == Complex64 {
		return refIn(complex64(x))
	}
	return refIn(x)
}
