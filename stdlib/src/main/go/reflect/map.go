package reflect

// MakeMap is make for a map type.
func MakeMap(typ Type) Value { return MakeMapWithSize(typ, 0) }

// MakeMapWithSize is MakeMap with room for about n entries.
func MakeMapWithSize(typ Type, n int) Value {
	if typ.Kind() != Map {
		panic("reflect.MakeMapWithSize of non-map type")
	}
	return Value{typ.unwrap(), makeMap(typ.unwrap(), max(n, 0)), flags(Map), 0}
}

// MapIndex gives the value stored under key, or the zero Value.
func (v Value) MapIndex(key Value) Value {
	v.require(1<<Map, "MapIndex")
	key.requireValid("MapIndex")
	keyWord, keyRef := key.assignedTo(keyOf(v.typ), "reflect.Value.MapIndex")
	entry := mapFind(v.typ, v.currentRef(), keyWord, keyRef)
	if entry < 0 {
		return Value{}
	}
	word, r := mapValue(v.typ, v.currentRef(), entry)
	return valueFrom(elemOf(v.typ), word, r, v.inherited()|key.inherited())
}

// SetMapIndex stores elem under key, or deletes key if elem is the zero Value.
func (v Value) SetMapIndex(key, elem Value) {
	const context = "reflect.Value.SetMapIndex"
	v.require(1<<Map, "SetMapIndex")
	v.requireExported("SetMapIndex")
	key.requireExported("SetMapIndex")
	m := v.currentRef()
	keyWord, keyRef := key.assignedTo(keyOf(v.typ), context)
	if elem.IsValid() {
		elem.requireExported("SetMapIndex")
		word, r := elem.assignedTo(elemOf(v.typ), context)
		mapPut(v.typ, m, keyWord, keyRef, word, r)
	} else {
		mapDelete(m, mapFind(v.typ, m, keyWord, keyRef))
	}
}

// MapKeys lists the keys in no fixed order.
func (v Value) MapKeys() []Value {
	v.require(1<<Map, "MapKeys")
	keys := make([]Value, 0, v.Len())
	for cursor := v.MapRange(); cursor.Next(); {
		keys = append(keys, cursor.key)
	}
	return keys
}

// MapRange gives an iterator that behaves as a range statement does.
func (v Value) MapRange() *MapIter {
	v.require(1<<Map, "MapRange")
	return &MapIter{m: v}
}

// MapIter steps through the entries of a map.
type MapIter struct {
	m, key, value  Value
	iterator       ref
	started, ended bool
}

// Next moves to the next entry, and reports whether there is one.
func (iter *MapIter) Next() bool {
	if !iter.m.IsValid() {
		panic("MapIter.Next called on an iterator that does not have an associated map Value")
	}
	if iter.ended {
		panic("MapIter.Next called on exhausted iterator")
	}
	t := iter.m.typ
	if !iter.started {
		// From here on it is this map, whatever is assigned to the variable that held it.
		iter.m = valueFrom(t, 0, iter.m.currentRef(), iter.m.inherited())
		iter.iterator, iter.started = mapIterate(t, iter.m.ref), true
	}
	entry := mapNext(iter.iterator)
	if iter.ended = entry < 0; iter.ended {
		return false
	}
	word, r := mapKey(t, iter.m.ref, entry)
	iter.key = valueFrom(keyOf(t), word, r, iter.m.inherited())
	word, r = mapValue(t, iter.m.ref, entry)
	iter.value = valueFrom(elemOf(t), word, r, iter.m.inherited())
	return true
}

func (iter *MapIter) requireEntry(method string) {
	if !iter.started {
		panic("MapIter." + method + " called before Next")
	}
	if iter.ended {
		panic("MapIter." + method + " called on exhausted iterator")
	}
}

func (iter *MapIter) Key() Value {
	iter.requireEntry("Key")
	return iter.key
}

func (iter *MapIter) Value() Value {
	iter.requireEntry("Value")
	return iter.value
}

// Reset starts again on the map v, or on none if v is the zero Value.
func (iter *MapIter) Reset(v Value) {
	v.require(1<<Map|1<<Invalid, "Reset")
	*iter = MapIter{m: v}
}

func (v Value) SetIterKey(iter *MapIter) { v.setFromIter(iter, iter.key, "SetIterKey", "SetKey") }
func (v Value) SetIterValue(iter *MapIter) {
	v.setFromIter(iter, iter.value, "SetIterValue", "SetValue")
}

func (v Value) setFromIter(iter *MapIter, x Value, method, context string) {
	if !iter.started {
		panic("reflect: Value." + method + " called before Next")
	}
	if iter.ended {
		panic("reflect: Value." + method + " called on exhausted iterator")
	}
	v.requireSettable(anyKind, method)
	x.requireExported(method)
	word, r := x.assignedTo(v.typ, "reflect.MapIter."+context)
	store(v.typ, v.ref, word, r)
}
