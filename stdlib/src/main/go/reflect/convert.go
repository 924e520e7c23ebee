package reflect

import "strconv"

func (t *rtype) Implements(u Type) bool {
	if u == nil {
		panic("reflect: nil type passed to Type.Implements")
	}
	if u.Kind() != Interface {
		panic("reflect: non-interface type passed to Type.Implements")
	}
	return satisfies(t.h, u.unwrap())
}

func (t *rtype) AssignableTo(u Type) bool {
	if u == nil {
		panic("reflect: nil type passed to Type.AssignableTo")
	}
	return assignable(t.h, u.unwrap())
}

func (t *rtype) ConvertibleTo(u Type) bool {
	if u == nil {
		panic("reflect: nil type passed to Type.ConvertibleTo")
	}
	return conversionBetween(t.h, u.unwrap()) != impossible
}

// conversion is how a value changes on its way to another type.
type conversion int

const (
	impossible conversion = iota
	unchanged
	betweenReals
	betweenComplexes
	runeToString
	sliceToString
	stringToSlice
	sliceToArray
	sliceToArrayPointer
	toInterface
)

func conversionBetween(from, to handle) conversion {
	source, target := kindOf(from), kindOf(to)
	switch {
	case target == Interface && satisfies(from, to):
		return toInterface
	case source.in(realKinds) && target.in(realKinds):
		return betweenReals
	case source.in(complexKinds) && target.in(complexKinds):
		return betweenComplexes
	case source.in(integerKinds) && target == String:
		return runeToString
	case target == String && isTextSlice(from):
		return sliceToString
	case source == String && isTextSlice(to):
		return stringToSlice
	case source == Slice && isArrayOf(to, elemOf(from)):
		return sliceToArray
	case source == Slice && target == Pointer && isArrayOf(elemOf(to), elemOf(from)):
		return sliceToArrayPointer
	case assignable(from, to), sameButForTags(underlyingOf(from), underlyingOf(to)):
		return unchanged
	case source == Pointer && target == Pointer && nameOf(from) == "" && nameOf(to) == "" &&
		sameButForTags(underlyingOf(elemOf(from)), underlyingOf(elemOf(to))):
		return unchanged
	}
	return impossible
}

func isTextSlice(t handle) bool {
	return kindOf(t) == Slice && pkgPathOf(elemOf(t)) == "" && kindOf(elemOf(t)).in(1<<Uint8|1<<Int32)
}

func isArrayOf(t, elem handle) bool { return kindOf(t) == Array && elemOf(t) == elem }

// sameButForTags is the identity of types that conversions ask for.
func sameButForTags(t, u handle) bool {
	if t == u {
		return true
	}
	if kindOf(t) != kindOf(u) || nameOf(t) != "" || nameOf(u) != "" {
		return false
	}
	switch kindOf(t) {
	case Pointer, Slice:
		return sameButForTags(elemOf(t), elemOf(u))
	case Array:
		return lengthOf(t) == lengthOf(u) && sameButForTags(elemOf(t), elemOf(u))
	case Chan:
		return directionOf(t) == directionOf(u) && sameButForTags(elemOf(t), elemOf(u))
	case Map:
		return sameButForTags(keyOf(t), keyOf(u)) && sameButForTags(elemOf(t), elemOf(u))
	case Func:
		return isVariadic(t) == isVariadic(u) &&
			allSameButForTags(paramTypes(t), paramTypes(u)) && allSameButForTags(resultTypes(t), resultTypes(u))
	case Struct:
		same := fieldCount(t) == fieldCount(u)
		for i := 0; same && i < fieldCount(t); i++ {
			same = fieldName(t, i) == fieldName(u, i) && fieldPkgPath(t, i) == fieldPkgPath(u, i) &&
				isEmbedded(t, i) == isEmbedded(u, i) && sameButForTags(fieldType(t, i), fieldType(u, i))
		}
		return same
	}
	return false
}

func allSameButForTags(ts, us []handle) bool {
	same := len(ts) == len(us)
	for i := 0; same && i < len(ts); i++ {
		same = sameButForTags(ts[i], us[i])
	}
	return same
}

// CanConvert reports whether Convert would succeed, which for a slice may depend on its length.
func (v Value) CanConvert(t Type) bool {
	v.requireValid("CanConvert")
	switch conversionBetween(v.typ, t.unwrap()) {
	case impossible:
		return false
	case sliceToArray:
		return v.Len() >= t.Len()
	case sliceToArrayPointer:
		return v.Len() >= t.Elem().Len()
	}
	return true
}

// Convert is the conversion t(v).
func (v Value) Convert(t Type) Value {
	v.requireValid("Convert")
	var word uint64
	var r ref
	to := t.unwrap()
	switch conversionBetween(v.typ, to) {
	case unchanged:
		word, r = v.contents()
	case toInterface:
		r = ofInterface(v.boxed())
	case betweenReals:
		word = v.realAs(kindOf(to))
	case betweenComplexes:
		r = complexRef(kindOf(to), v.Complex())
	case runeToString:
		r = refIn(string(rune(min(v.currentWord(), 1<<31-1))))
	case sliceToString:
		if kindOf(elemOf(v.typ)) == Uint8 {
			r = refIn(string(v.Bytes()))
		} else {
			r = refIn(string(reinterpret[[]rune](v.currentRef())))
		}
	case stringToSlice:
		if kindOf(elemOf(to)) == Uint8 {
			r = refIn([]byte(v.String()))
		} else {
			r = refIn([]rune(v.String()))
		}
	case sliceToArray:
		r = newVariable(to)
		copySlice(elemOf(to), r, v.leading(lengthOf(to), "array"))
	case sliceToArrayPointer:
		r = v.leading(lengthOf(elemOf(to)), "pointer to array")
	default:
		panic("reflect.Value.Convert: value of type " + spelling(v.typ) + " cannot be converted to type " + spelling(to))
	}
	return valueFrom(to, word, r, v.inherited())
}

// leading gives the first elements of the slice v, for a conversion to target.
func (v Value) leading(count int, target string) ref {
	if v.Len() < count {
		panic("reflect: cannot convert slice with length " + strconv.Itoa(v.Len()) + " to " + target + " with length " + strconv.Itoa(count))
	}
	return reslice(v.currentRef(), 0, count, count)
}

func (v Value) realAs(kind Kind) uint64 {
	switch toFloat := kind.in(floatKinds); {
	case toFloat && v.CanFloat():
		if kind == v.Kind() {
			return v.currentWord() // Rounding would make a signalling NaN quiet.
		}
		return floatWord(kind, v.Float())
	case toFloat && v.CanInt():
		return floatWord(kind, float64(v.Int()))
	case toFloat:
		return floatWord(kind, float64(v.Uint()))
	case !v.CanFloat():
		return narrowed(kind, v.currentWord())
	case kind.in(signedKinds):
		return narrowed(kind, uint64(int64(v.Float())))
	}
	return narrowed(kind, uint64(v.Float()))
}
