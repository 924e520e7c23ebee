package reflect

// SliceHeader is how Go lays out a slice.
//
// Deprecated: use unsafe.Slice.
type SliceHeader struct {
	Data uintptr
	Len  int
	Cap  int
}

// StringHeader is how Go lays out a string.
//
// Deprecated: use unsafe.String.
type StringHeader struct {
	Data uintptr
	Len  int
}

// MakeSlice is make for a slice type.
func MakeSlice(typ Type, len, cap int) Value {
	switch {
	case typ.Kind() != Slice:
		panic("reflect.MakeSlice of non-slice type")
	case len < 0:
		panic("reflect.MakeSlice: negative len")
	case cap < 0:
		panic("reflect.MakeSlice: negative cap")
	case len > cap:
		panic("reflect.MakeSlice: len > cap")
	}
	t := typ.unwrap()
	return Value{t, makeSlice(elemOf(t), len, cap), flags(Slice), 0}
}

// Len is the built-in len.
func (v Value) Len() int {
	switch v.Kind() {
	case Slice, Array:
		return sliceLen(v.currentRef())
	case String:
		return len(v.String())
	case Map:
		return mapLen(v.currentRef())
	case Chan:
		return len(v.wordChannel())
	}
	return v.pointedArrayLen("Len")
}

// Cap is the built-in cap.
func (v Value) Cap() int {
	switch v.Kind() {
	case Slice:
		return sliceCap(v.currentRef())
	case Array:
		return lengthOf(v.typ)
	case Chan:
		return cap(v.wordChannel())
	}
	return v.pointedArrayLen("Cap")
}

func (v Value) pointedArrayLen(method string) int {
	v.require(1<<Pointer, method)
	if kindOf(elemOf(v.typ)) != Array {
		panic("reflect: call of reflect.Value." + method + " on ptr to non-array Value")
	}
	return lengthOf(elemOf(v.typ))
}

// Index gives an element of a slice or an array, or a byte of a string.
func (v Value) Index(i int) Value {
	v.require(1<<Slice|1<<Array|1<<String, "Index")
	kind := v.Kind()
	if i < 0 || i >= v.Len() {
		panic("reflect: " + kind.String() + " index out of range")
	}
	flags := v.inherited()
	switch kind {
	case String:
		return valueFrom(dynamicType(byte(0)), uint64(v.String()[i]), nil, flags)
	case Slice:
		flags |= addressable
	default:
		flags |= v.flag & addressable
	}
	elem := elemOf(v.typ)
	return valueAt(elem, elementAddress(elem, v.currentRef(), i), flags)
}

// Bytes gives a slice of bytes, or an addressable array of them as a slice.
func (v Value) Bytes() []byte {
	v.require(1<<Slice|1<<Array, "Bytes")
	if kindOf(elemOf(v.typ)) != Uint8 {
		panic("reflect.Value.Bytes of non-byte " + v.Kind().String())
	}
	if v.Kind() == Array && !v.CanAddr() {
		panic("reflect.Value.Bytes of unaddressable byte array")
	}
	return asBytes(v.currentRef())
}

// Slice is v[i:j].
func (v Value) Slice(i, j int) Value {
	if v.Kind() == String {
		text := v.String()
		if i < 0 || j < i || j > len(text) {
			panic("reflect.Value.Slice: string slice index out of bounds")
		}
		return valueFrom(v.typ, 0, refIn(text[i:j]), v.inherited())
	}
	v.require(1<<Slice|1<<Array, "Slice")
	return v.sliced(i, j, v.Cap(), "Slice")
}

// Slice3 is v[i:j:k].
func (v Value) Slice3(i, j, k int) Value {
	v.require(1<<Slice|1<<Array, "Slice3")
	return v.sliced(i, j, k, "Slice3")
}

func (v Value) sliced(i, j, k int, method string) Value {
	t := v.typ
	if v.Kind() == Array {
		if !v.CanAddr() {
			panic("reflect.Value." + method + ": slice of unaddressable array")
		}
		t = sliceType(elemOf(t))
	}
	if i < 0 || j < i || k < j || k > v.Cap() {
		panic("reflect.Value." + method + ": slice index out of bounds")
	}
	return valueFrom(t, 0, reslice(v.currentRef(), i, j, k), v.inherited())
}

func (v Value) SetLen(n int) {
	v.requireSettable(1<<Slice, "SetLen")
	if n < 0 || n > v.Cap() {
		panic("reflect: slice length out of range in SetLen")
	}
	store(v.typ, v.ref, 0, reslice(v.currentRef(), 0, n, v.Cap()))
}

func (v Value) SetCap(n int) {
	v.requireSettable(1<<Slice, "SetCap")
	if n < v.Len() || n > v.Cap() {
		panic("reflect: slice capacity out of range in SetCap")
	}
	store(v.typ, v.ref, 0, reslice(v.currentRef(), 0, v.Len(), n))
}

// Grow makes room in a slice for n more elements.
func (v Value) Grow(n int) {
	v.requireSettable(1<<Slice, "Grow")
	if n < 0 {
		panic("reflect.Value.Grow: negative len")
	}
	length, capacity := v.Len(), v.Cap()
	if missing := n - (capacity - length); missing > 0 {
		elem := elemOf(v.typ)
		grown := appendSlice(elem, reslice(v.currentRef(), 0, capacity, capacity), makeSlice(elem, missing, missing))
		store(v.typ, v.ref, 0, reslice(grown, 0, length, sliceCap(grown)))
	}
}

// Clear is the built-in clear.
func (v Value) Clear() {
	if v.require(1<<Slice|1<<Map, "Clear"); v.Kind() == Map {
		mapClear(v.currentRef())
	} else {
		clearSlice(elemOf(v.typ), v.currentRef())
	}
}

// Append is append(s, x...).
func Append(s Value, x ...Value) Value {
	if s.Kind() != Slice {
		panic(&ValueError{"reflect.Append", s.Kind()})
	}
	return AppendSlice(s, gather(s.typ, x))
}

// gather makes a slice of type t that holds the elements.
func gather(t handle, elements []Value) Value {
	elem := elemOf(t)
	slice := makeSlice(elem, len(elements), len(elements))
	for i, element := range elements {
		valueAt(elem, elementAddress(elem, slice, i), addressable).Set(element)
	}
	return Value{t, slice, flags(Slice), 0}
}

// AppendSlice is append(s, t...).
func AppendSlice(s, t Value) Value {
	s.require(1<<Slice, "AppendSlice")
	t.require(1<<Slice, "AppendSlice")
	s.requireExported("AppendSlice")
	t.requireExported("AppendSlice")
	elem := requireSameElem(s.typ, t.typ, "reflect.AppendSlice")
	return valueFrom(s.typ, 0, appendSlice(elem, s.currentRef(), t.currentRef()), 0)
}

// Copy is the built-in copy, for arrays too.
func Copy(dst, src Value) int {
	if !dst.Kind().in(1<<Slice | 1<<Array) {
		panic(&ValueError{"reflect.Copy", dst.Kind()})
	}
	if dst.requireExported("Copy"); dst.Kind() == Array {
		dst.requireSettable(1<<Array, "Copy")
	}
	if src.Kind() == String && kindOf(elemOf(dst.typ)) == Uint8 {
		return copy(dst.Bytes(), src.String())
	}
	if !src.Kind().in(1<<Slice | 1<<Array) {
		panic(&ValueError{"reflect.Copy", src.Kind()})
	}
	src.requireExported("Copy")
	return copySlice(requireSameElem(dst.typ, src.typ, "reflect.Copy"), dst.currentRef(), src.currentRef())
}

func requireSameElem(t, u handle, context string) handle {
	if elemOf(t) != elemOf(u) {
		panic(context + ": " + spelling(elemOf(t)) + " != " + spelling(elemOf(u)))
	}
	return elemOf(t)
}

// Swapper gives a function that swaps two elements of slice.
func Swapper(slice any) func(i, j int) {
	v := ValueOf(slice)
	if v.Kind() != Slice {
		panic(&ValueError{"Swapper", v.Kind()})
	}
	elem, elements, length := elemOf(v.typ), v.ref, uint(v.Len())
	return func(i, j int) {
		if uint(i) >= length || uint(j) >= length {
			panic("reflect: slice index out of range")
		}
		swapElements(elem, elements, i, j)
	}
}
