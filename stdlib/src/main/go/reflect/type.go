package reflect

import "iter"

// Type describes a Go type. Two Types are equal if their types are identical. A method that does
// not apply to the type's Kind panics.
type Type interface {
	Align() int
	FieldAlign() int
	Method(int) Method
	Methods() iter.Seq[Method]
	MethodByName(string) (Method, bool)
	NumMethod() int
	Name() string
	PkgPath() string
	Size() uintptr
	String() string
	Kind() Kind
	Implements(u Type) bool
	AssignableTo(u Type) bool
	ConvertibleTo(u Type) bool
	Comparable() bool
	Bits() int
	ChanDir() ChanDir
	IsVariadic() bool
	Elem() Type
	Field(i int) StructField
	Fields() iter.Seq[StructField]
	FieldByIndex(index []int) StructField
	FieldByName(name string) (StructField, bool)
	FieldByNameFunc(match func(string) bool) (StructField, bool)
	In(i int) Type
	Ins() iter.Seq[Type]
	Key() Type
	Len() int
	NumField() int
	NumIn() int
	NumOut() int
	Out(i int) Type
	Outs() iter.Seq[Type]
	OverflowComplex(x complex128) bool
	OverflowFloat(x float64) bool
	OverflowInt(x int64) bool
	OverflowUint(x uint64) bool
	CanSeq() bool
	CanSeq2() bool

	unwrap() handle
}

// rtype is made only by the native mirror.
type rtype struct{ h handle }

// TypeOf gives the dynamic type of i, or nil if i is nil.
func TypeOf(i any) Type {
	if i == nil {
		return nil
	}
	return mirror(dynamicType(i))
}

// TypeFor gives the Type of T.
func TypeFor[T any]() Type { return TypeOf((*T)(nil)).Elem() }

func (t *rtype) unwrap() handle   { return t.h }
func (t *rtype) Align() int       { return alignOf(t.h) }
func (t *rtype) FieldAlign() int  { return alignOf(t.h) }
func (t *rtype) Name() string     { return nameOf(t.h) }
func (t *rtype) PkgPath() string  { return pkgPathOf(t.h) }
func (t *rtype) Size() uintptr    { return sizeOf(t.h) }
func (t *rtype) String() string   { return spelling(t.h) }
func (t *rtype) Kind() Kind       { return kindOf(t.h) }
func (t *rtype) Comparable() bool { return isComparable(t.h) }

// require gives t's handle if its kind is one of kinds; otherwise it panics with complaint and t.
func (t *rtype) require(kinds kindSet, complaint string) handle {
	if !kindOf(t.h).in(kinds) {
		panic("reflect: " + complaint + " " + t.String())
	}
	return t.h
}

func (t *rtype) Bits() int {
	return 8 * int(sizeOf(t.require(realKinds|complexKinds, "Bits of non-arithmetic Type")))
}

func (t *rtype) ChanDir() ChanDir {
	return directionOf(t.require(1<<Chan, "ChanDir of non-chan type"))
}

func (t *rtype) Elem() Type {
	return mirror(elemOf(t.require(1<<Array|1<<Chan|1<<Map|1<<Pointer|1<<Slice, "Elem of invalid type")))
}

func (t *rtype) Key() Type { return mirror(keyOf(t.require(1<<Map, "Key of non-map type"))) }

func (t *rtype) Len() int { return lengthOf(t.require(1<<Array, "Len of non-array type")) }

func (t *rtype) IsVariadic() bool {
	return isVariadic(t.require(1<<Func, "IsVariadic of non-func type"))
}

func (t *rtype) NumIn() int { return paramCount(t.require(1<<Func, "NumIn of non-func type")) }

func (t *rtype) NumOut() int { return resultCount(t.require(1<<Func, "NumOut of non-func type")) }

func (t *rtype) In(i int) Type {
	h := t.require(1<<Func, "In of non-func type")
	return mirror(paramType(h, checkIndex(i, paramCount(h))))
}

func (t *rtype) Out(i int) Type {
	h := t.require(1<<Func, "Out of non-func type")
	return mirror(resultType(h, checkIndex(i, resultCount(h))))
}

// checkIndex gives i, or panics as it would as the index of a slice of that length.
func checkIndex(i, length int) int {
	if uint(i) >= uint(length) {
		_ = make([]struct{}, length)[i]
	}
	return i
}

func (t *rtype) Ins() iter.Seq[Type] {
	return each(paramCount(t.require(1<<Func, "Ins of non-func type")), t.In)
}

func (t *rtype) Outs() iter.Seq[Type] {
	return each(resultCount(t.require(1<<Func, "Outs of non-func type")), t.Out)
}

func paramTypes(signature handle) []handle {
	types := make([]handle, paramCount(signature))
	for i := range types {
		types[i] = paramType(signature, i)
	}
	return types
}

func resultTypes(signature handle) []handle {
	types := make([]handle, resultCount(signature))
	for i := range types {
		types[i] = resultType(signature, i)
	}
	return types
}

func (t *rtype) OverflowInt(x int64) bool {
	return narrowed(kindOf(t.require(signedKinds, "OverflowInt of non-int type")), uint64(x)) != uint64(x)
}

func (t *rtype) OverflowUint(x uint64) bool {
	return narrowed(kindOf(t.require(unsignedKinds, "OverflowUint of non-uint type")), x) != x
}

func (t *rtype) OverflowFloat(x float64) bool {
	return kindOf(t.require(floatKinds, "OverflowFloat of non-float type")) == Float32 && exceedsFloat32(x)
}

func (t *rtype) OverflowComplex(x complex128) bool {
	kind := kindOf(t.require(complexKinds, "OverflowComplex of non-complex type"))
	return kind == Complex64 && (exceedsFloat32(real(x)) || exceedsFloat32(imag(x)))
}

// exceedsFloat32 is false of the infinities, which a float32 can hold.
func exceedsFloat32(x float64) bool {
	const maxFloat32 = 0x1p127 * (2 - 0x1p-23)
	return max(x, -x) > maxFloat32 && x-x == 0
}

// The *Of functions give the unnamed type that is made of their arguments.

func PointerTo(t Type) Type { return mirror(pointerType(t.unwrap())) }

// Deprecated: use PointerTo.
func PtrTo(t Type) Type { return PointerTo(t) }

func SliceOf(t Type) Type { return mirror(sliceType(t.unwrap())) }

func ArrayOf(length int, elem Type) Type {
	if length < 0 {
		panic("reflect: negative length passed to ArrayOf")
	}
	if size := elem.Size(); size > 0 && uintptr(length) > ^uintptr(0)/size {
		panic("reflect.ArrayOf: array size would exceed virtual address space")
	}
	return mirror(arrayType(elem.unwrap(), length))
}

func MapOf(key, elem Type) Type {
	if !key.Comparable() {
		panic("reflect.MapOf: invalid key type " + key.String())
	}
	return mirror(mapType(key.unwrap(), elem.unwrap()))
}

func ChanOf(dir ChanDir, t Type) Type {
	if t.Size() >= 1<<16 {
		panic("reflect.ChanOf: element size too large")
	}
	if dir < RecvDir || dir > BothDir {
		panic("reflect.ChanOf: invalid dir")
	}
	return mirror(chanType(dir, t.unwrap()))
}

func FuncOf(in, out []Type, variadic bool) Type {
	if variadic && (len(in) == 0 || in[len(in)-1].Kind() != Slice) {
		panic("reflect.FuncOf: last arg of variadic func must be slice")
	}
	if len(in)+len(out) > 128 {
		panic("reflect.FuncOf: too many arguments")
	}
	return mirror(funcType(handles(in), handles(out), variadic))
}

func handles(types []Type) []handle {
	all := make([]handle, len(types))
	for i, t := range types {
		all[i] = t.unwrap()
	}
	return all
}
