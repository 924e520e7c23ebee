package reflect

import "iter"

func each[T any](count int, at func(int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := 0; i < count && yield(at(i)); i++ {
		}
	}
}

func eachPair[T any](count int, first func(int) T, second func(int) Value) iter.Seq2[T, Value] {
	return func(yield func(T, Value) bool) {
		for i := 0; i < count && yield(first(i), second(i)); i++ {
		}
	}
}

func (t *rtype) Methods() iter.Seq[Method] { return each(t.NumMethod(), t.Method) }

func (t *rtype) Fields() iter.Seq[StructField] {
	return each(fieldCount(t.require(1<<Struct, "Fields of non-struct type")), t.Field)
}

// Fields yields each field of a struct with its description.
func (v Value) Fields() iter.Seq2[StructField, Value] {
	return eachPair(v.NumField(), v.Type().Field, v.Field)
}

// Methods yields each method value of v with its description.
func (v Value) Methods() iter.Seq2[Method, Value] {
	return eachPair(v.NumMethod(), v.Type().Method, v.Method)
}

func (t *rtype) CanSeq() bool { return t.Kind().in(integerKinds|1<<Chan) || canRange(t.h, 1) }

func (t *rtype) CanSeq2() bool { return canRange(t.h, 2) }

// canRange reports whether t is a collection, or an iterator function that yields so many values.
func canRange(t handle, values int) bool {
	switch kindOf(t) {
	case Array, Slice, String, Map:
		return true
	case Pointer:
		return kindOf(elemOf(t)) == Array
	case Func:
		if paramCount(t) == 1 && resultCount(t) == 0 {
			yield := paramType(t, 0)
			return kindOf(yield) == Func && paramCount(yield) == values &&
				resultCount(yield) == 1 && kindOf(resultType(yield, 0)) == Bool
		}
	}
	return false
}

// Seq yields what a range statement with one variable would.
func (v Value) Seq() iter.Seq[Value] {
	if !v.Type().CanSeq() {
		panic("reflect: " + spelling(v.typ) + " cannot produce iter.Seq[Value]")
	}
	return func(yield func(Value) bool) {
		switch kind := v.Kind(); {
		case kind.in(integerKinds):
			if v.CanUint() || v.Int() > 0 {
				for i, count := uint64(0), v.currentWord(); i < count && yield(valueFrom(v.typ, i, nil, 0)); i++ {
				}
			}
		case kind == Chan:
			for x, ok := v.Recv(); ok && yield(x); x, ok = v.Recv() {
			}
		case kind == Func:
			v.callIterator(func(values []Value) bool { return yield(values[0]) })
		case kind == Pointer:
			for i := 0; i < v.Len() && yield(ValueOf(i)); i++ {
			}
		default:
			v.Seq2()(func(key, _ Value) bool { return yield(key) })
		}
	}
}

// Seq2 yields what a range statement with two variables would.
func (v Value) Seq2() iter.Seq2[Value, Value] {
	if !v.Type().CanSeq2() {
		panic("reflect: " + spelling(v.typ) + " cannot produce iter.Seq2[Value, Value]")
	}
	return func(yield func(Value, Value) bool) {
		switch v.Kind() {
		case Func:
			v.callIterator(func(values []Value) bool { return yield(values[0], values[1]) })
		case Map:
			for cursor := v.MapRange(); cursor.Next() && yield(cursor.Key(), cursor.Value()); {
			}
		case String:
			for i, r := range v.String() {
				if !yield(ValueOf(i), ValueOf(r)) {
					return
				}
			}
		default:
			elements := Indirect(v)
			for i, count := 0, elements.Len(); i < count && yield(ValueOf(i), elements.Index(i)); i++ {
			}
		}
	}
}

func (v Value) callIterator(yield func([]Value) bool) {
	v.Call([]Value{MakeFunc(v.Type().In(0), func(values []Value) []Value {
		return []Value{ValueOf(yield(values))}
	})})
}
