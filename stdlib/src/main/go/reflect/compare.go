package reflect

// IsZero reports whether v equals the zero value of its type.
func (v Value) IsZero() bool {
	v.requireValid("IsZero")
	switch kind := v.Kind(); {
	case kind.in(floatKinds):
		return v.Float() == 0
	case kind.in(wordKinds):
		return v.currentWord() == 0
	case kind.in(complexKinds):
		return v.Complex() == 0
	case kind == String:
		return v.String() == ""
	case kind.in(aggregateKinds):
		for i := range v.partCount() {
			if !v.isBlank(i) && !v.part(i).IsZero() {
				return false
			}
		}
		return true
	}
	return v.IsNil()
}

// The parts of a struct are its fields, and those of an array or a slice its elements.

func (v Value) partCount() int {
	if v.Kind() == Struct {
		return v.NumField()
	}
	return v.Len()
}

func (v Value) part(i int) Value {
	if v.Kind() == Struct {
		return v.Field(i)
	}
	return v.Index(i)
}

func (v Value) isBlank(i int) bool { return v.Kind() == Struct && fieldName(v.typ, i) == "_" }

// Comparable reports whether comparing v with == would not panic.
func (v Value) Comparable() bool {
	switch kind := v.Kind(); {
	case kind == Interface:
		return v.IsNil() || v.Elem().Comparable()
	case kind.in(aggregateKinds):
		for i := range v.partCount() {
			if !v.part(i).Comparable() {
				return false
			}
		}
	}
	return v.IsValid() && isComparable(v.typ)
}

// Equal is == between what v and u hold; values of different types are unequal.
func (v Value) Equal(u Value) bool {
	if v.Kind() == Interface {
		v = v.Elem()
	}
	if u.Kind() == Interface {
		u = u.Elem()
	}
	switch kind := v.Kind(); {
	case v.typ != u.typ:
		return false
	case kind == Invalid:
		return true
	case kind.in(aggregateKinds) && v.partCount() > 0:
		for i := range v.partCount() {
			if !v.part(i).Equal(u.part(i)) {
				return false
			}
		}
		return true
	case !isComparable(v.typ):
		panic("reflect.Value.Equal: values of type " + spelling(v.typ) + " are not comparable")
	}
	return v.boxed() == u.boxed()
}

// DeepEqual compares x and y through their pointers, slices, maps and interfaces. Functions are
// equal only when both are nil, and a nil slice or map differs from an empty one.
func DeepEqual(x, y any) bool { return new(deepComparison).equal(ValueOf(x), ValueOf(y)) }

// deepComparison remembers the pairs that it has started on. Meeting one again is a cycle, and it
// is taken as equal: any difference will be found where it was first met.
type deepComparison struct{ started map[referencePair]bool }

type referencePair struct {
	a, b   ref
	typ    handle
	length int
}

func (c *deepComparison) equal(a, b Value) bool {
	if a.typ != b.typ {
		return false
	}
	kind := a.Kind()
	if kind.in(1<<Pointer | 1<<Slice | 1<<Map) {
		if a.IsNil() != b.IsNil() || kind != Pointer && a.Len() != b.Len() {
			return false
		}
		if c.isSettled(a, b) {
			return true
		}
	}
	switch kind {
	case Invalid:
		return true
	case Func:
		return a.IsNil() && b.IsNil()
	case Pointer, Interface:
		return c.equal(a.Elem(), b.Elem())
	case Struct, Array, Slice:
		if kind == Slice && kindOf(elemOf(a.typ)) == Uint8 {
			return string(a.Bytes()) == string(b.Bytes())
		}
		for i := range a.partCount() {
			if !c.equal(a.part(i), b.part(i)) {
				return false
			}
		}
		return true
	case Map:
		for cursor := a.MapRange(); cursor.Next(); {
			if !c.equal(cursor.Value(), b.MapIndex(cursor.Key())) {
				return false
			}
		}
		return true
	}
	return a.boxed() == b.boxed()
}

// isSettled reports whether a and b refer to the same thing, or have been met before.
func (c *deepComparison) isSettled(a, b Value) bool {
	pair := referencePair{a.UnsafePointer(), b.UnsafePointer(), a.typ, 0}
	if pair.a == pair.b {
		return true
	}
	if kindOf(elemOf(a.typ)).in(wordKinds | 1<<String) {
		return false // no cycle runs through it
	}
	if a.Kind() == Slice {
		pair.length = a.Len()
	}
	if c.started == nil {
		c.started = map[referencePair]bool{}
	}
	met := c.started[pair]
	c.started[pair] = true
	return met
}
