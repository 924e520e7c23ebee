package reflect

import "unsafe"

// Value is a Go value of any type, or a variable that holds one. The zero Value holds nothing.
// A method that does not apply to the value's Kind panics with a *ValueError.
type Value struct {
	typ  handle
	ref  ref // the address of the value if it is indirect, otherwise the value if it is a reference
	flag flags
	word uint64
}

// flags holds a Value's Kind in its low bits. The field and the bits are where Go has them, since
// go-spew and its copies find them and change them.
type flags uintptr

const (
	kindMask flags = 1<<5 - 1

	// A value reached through an unexported field may be read but not exported or changed. If that
	// field was embedded, its own exported fields are free of the ban.
	unexported      flags = 1 << 5
	unexportedEmbed flags = 1 << 6
	readOnly              = unexported | unexportedEmbed

	indirect    flags = 1 << 7
	addressable flags = 1 << 8
)

// ValueError reports a method called on a Value of the wrong Kind.
type ValueError struct {
	Method string
	Kind   Kind
}

func (e *ValueError) Error() string {
	if e.Kind == Invalid {
		return "reflect: call of " + e.Method + " on zero Value"
	}
	return "reflect: call of " + e.Method + " on " + e.Kind.String() + " Value"
}

// ValueOf gives the value that i holds, or the zero Value if i is nil.
func ValueOf(i any) Value {
	if i == nil {
		return Value{}
	}
	return valueFrom(dynamicType(i), wordIn(i), refIn(i), 0)
}

// Zero gives the zero value of a type, which cannot be set.
func Zero(typ Type) Value {
	if typ == nil {
		panic("reflect: Zero(nil)")
	}
	return valueFrom(typ.unwrap(), 0, nil, 0)
}

// New gives a pointer to a new zero value.
func New(typ Type) Value {
	if typ == nil {
		panic("reflect: New(nil)")
	}
	return Value{pointerType(typ.unwrap()), newVariable(typ.unwrap()), flags(Pointer), 0}
}

// NewAt gives p as a pointer to typ.
func NewAt(typ Type, p unsafe.Pointer) Value {
	return Value{pointerType(typ.unwrap()), pointerAt(typ.unwrap(), p), flags(Pointer), 0}
}

// SliceAt gives the n values of type typ that begin at p, as unsafe.Slice does.
func SliceAt(typ Type, p unsafe.Pointer, n int) Value {
	return Value{SliceOf(typ).unwrap(), sliceAt(typ.unwrap(), p, n), flags(Slice), 0}
}

// Indirect gives what v points to, or v if it is no pointer.
func Indirect(v Value) Value {
	if v.Kind() == Pointer {
		return v.Elem()
	}
	return v
}

// TypeAssert is v.Interface().(T) with two results.
func TypeAssert[T any](v Value) (T, bool) {
	result, ok := v.Interface().(T)
	return result, ok
}

// valueFrom wraps contents that nobody will change. A missing aggregate stands for its zero value.
func valueFrom(t handle, word uint64, r ref, f flags) Value {
	kind := kindOf(t)
	if r == nil && kind.in(aggregateKinds) {
		r = newVariable(t)
	}
	return Value{t, r, f | flags(kind), word}
}

// valueAt gives the variable at address, which nobody changes unless f makes it addressable.
func valueAt(t handle, address ref, f flags) Value {
	return Value{t, address, f | indirect | flags(kindOf(t)), 0}
}

func (v Value) currentWord() uint64 {
	if v.flag&indirect != 0 {
		return loadWord(v.ref)
	}
	return v.word
}

func (v Value) currentRef() ref {
	if v.flag&indirect != 0 && !v.Kind().in(aggregateKinds) {
		return loadRef(v.ref)
	}
	return v.ref
}

// address gives the pointer to an addressable v. One that go-spew has made so gets a variable now.
func (v Value) address() ref {
	if v.flag&indirect != 0 || v.Kind().in(aggregateKinds) {
		return v.ref
	}
	variable := newVariable(v.typ)
	store(v.typ, variable, v.word, v.ref)
	return variable
}

// contents gives the value as it is now, with an aggregate copied for the caller to own.
func (v Value) contents() (word uint64, r ref) {
	switch kind := v.Kind(); {
	case kind.in(aggregateKinds):
		return 0, cloneAggregate(v.typ, v.ref)
	case v.flag&indirect == 0:
		return v.word, v.ref
	case kind.in(wordKinds):
		return loadWord(v.ref), nil
	}
	return 0, loadRef(v.ref)
}

// boxed is Interface without its checks.
func (v Value) boxed() any {
	word, r := v.contents()
	if v.Kind() == Interface {
		return asInterface(r)
	}
	return box(v.typ, word, r)
}

// inherited gives the flags of a value that is reached from v other than as a field.
func (v Value) inherited() flags {
	if v.flag&readOnly != 0 {
		return unexported
	}
	return 0
}

func (v Value) require(kinds kindSet, method string) {
	if kinds>>(v.flag&kindMask)&1 == 0 {
		panic(&ValueError{"reflect.Value." + method, v.Kind()})
	}
}

func (v Value) requireValid(method string) { v.require(^kindSet(1<<Invalid), method) }

func (v Value) requireExported(method string) {
	v.requireValid(method)
	if v.flag&readOnly != 0 {
		panic("reflect: reflect.Value." + method + " using value obtained using unexported field")
	}
}

func (v Value) Kind() Kind       { return Kind(v.flag & kindMask) }
func (v Value) IsValid() bool    { return v.flag != 0 }
func (v Value) CanAddr() bool    { return v.flag&addressable != 0 }
func (v Value) CanSet() bool     { return v.flag&(addressable|readOnly) == addressable }
func (v Value) CanInt() bool     { return v.Kind().in(signedKinds) }
func (v Value) CanUint() bool    { return v.Kind().in(unsignedKinds) }
func (v Value) CanFloat() bool   { return v.Kind().in(floatKinds) }
func (v Value) CanComplex() bool { return v.Kind().in(complexKinds) }

func (v Value) Type() Type {
	v.requireValid("Type")
	return mirror(v.typ)
}

// CanInterface reports whether Interface would succeed.
func (v Value) CanInterface() bool {
	v.requireValid("CanInterface")
	return v.flag&readOnly == 0
}

// Interface gives a copy of the value as an interface.
func (v Value) Interface() (i any) {
	v.requireValid("Interface")
	if v.flag&readOnly != 0 {
		panic("reflect.Value.Interface: cannot return value obtained from unexported field or method")
	}
	return v.boxed()
}

// InterfaceData gives the two words of an interface as numbers.
//
// Deprecated: they have no meaning that a program may count on.
func (v Value) InterfaceData() [2]uintptr {
	v.require(1<<Interface, "InterfaceData")
	// A conversion here would make every program that has reflect one that uses unsafe pointers.
	words := NewAt(TypeFor[[2]uintptr](), referent(pointerType(v.typ), v.address()))
	return words.Elem().Interface().([2]uintptr)
}

func (v Value) Bool() bool {
	v.require(1<<Bool, "Bool")
	return v.currentWord() != 0
}

func (v Value) Int() int64 {
	v.require(signedKinds, "Int")
	return int64(v.currentWord())
}

func (v Value) Uint() uint64 {
	v.require(unsignedKinds, "Uint")
	return v.currentWord()
}

func (v Value) Float() float64 {
	v.require(floatKinds, "Float")
	return asFloat(v.currentWord())
}

func (v Value) Complex() complex128 {
	v.require(complexKinds, "Complex")
	return reinterpret[complex128](v.currentRef())
}

// reinterpret gives r as a T, which is held as the same sort of reference.
func reinterpret[T any](r ref) T { return box(dynamicType(*new(T)), 0, r).(T) }

// String gives the value of a string, and for any other Kind a text such as <int Value>.
func (v Value) String() string {
	switch v.Kind() {
	case String:
		return asString(v.currentRef())
	case Invalid:
		return "<invalid Value>"
	}
	return "<" + spelling(v.typ) + " Value>"
}

// Elem gives what a pointer points to or an interface holds, or the zero Value if it is nil.
func (v Value) Elem() Value {
	v.require(1<<Pointer|1<<Interface, "Elem")
	r := v.currentRef()
	switch {
	case r == nil:
		return Value{}
	case v.Kind() == Pointer:
		return valueAt(elemOf(v.typ), r, v.flag&readOnly|addressable)
	}
	held := ValueOf(asInterface(r))
	held.flag |= v.inherited()
	return held
}

// Addr gives a pointer to a variable.
func (v Value) Addr() Value {
	if !v.CanAddr() {
		panic("reflect.Value.Addr of unaddressable value")
	}
	return Value{pointerType(v.typ), v.address(), v.flag&readOnly | flags(Pointer), 0}
}

func (v Value) IsNil() bool {
	v.require(nilableKinds, "IsNil")
	return v.currentRef() == nil
}

// Pointer gives a number that identifies what v refers to, or 0 for nil.
func (v Value) Pointer() uintptr {
	v.require(addressKinds|1<<String, "Pointer")
	return uintptr(v.UnsafePointer())
}

// UnsafePointer gives what v refers to; for a slice, the address of its first element.
func (v Value) UnsafePointer() unsafe.Pointer {
	v.require(addressKinds|1<<String, "UnsafePointer")
	return referent(v.typ, v.currentRef())
}

// UnsafeAddr gives a number that identifies a variable.
func (v Value) UnsafeAddr() uintptr {
	v.requireValid("UnsafeAddr")
	if !v.CanAddr() {
		panic("reflect.Value.UnsafeAddr of unaddressable value")
	}
	return uintptr(referent(pointerType(v.typ), v.address()))
}

// The Overflow methods report whether x is beyond the range of v's type.

func (v Value) OverflowInt(x int64) bool {
	v.require(signedKinds, "OverflowInt")
	return mirror(v.typ).OverflowInt(x)
}

func (v Value) OverflowUint(x uint64) bool {
	v.require(unsignedKinds, "OverflowUint")
	return mirror(v.typ).OverflowUint(x)
}

func (v Value) OverflowFloat(x float64) bool {
	v.require(floatKinds, "OverflowFloat")
	return mirror(v.typ).OverflowFloat(x)
}

func (v Value) OverflowComplex(x complex128) bool {
	v.require(complexKinds, "OverflowComplex")
	return mirror(v.typ).OverflowComplex(x)
}
