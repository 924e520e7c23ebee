package json

import (
	"encoding"
	"reflect"
	"sync"
)

// plan is what encoding and decoding need to know of a type. It never changes once it is shared.
type plan struct {
	typ  reflect.Type
	kind reflect.Kind
	// The size of a number, and whether the type is Number.
	bits     int
	isNumber bool
	// The methods of a value, and those of a variable, which include its pointer's.
	ofValue, ofVariable methods
	key, elem           *plan
	fields              []*field
	byName              map[string]*field
}

// methods is a set of the methods by which a type takes over from this package.
type methods uint8

const (
	marshalsJSON methods = 1 << iota
	marshalsText
	unmarshalsJSON
	unmarshalsText
	judgesZero
)

type zeroJudge interface{ IsZero() bool }

var plans sync.Map // from reflect.Type to *plan

func planOf(t reflect.Type) *plan {
	known, found := plans.Load(t)
	if !found {
		known, _ = plans.LoadOrStore(t, planner{}.plan(t))
	}
	return known.(*plan)
}

// planner holds the plans under construction, through which a recursive type finds itself.
type planner map[reflect.Type]*plan

func (begun planner) plan(t reflect.Type) *plan {
	if p := begun[t]; p != nil {
		return p
	}
	p := &plan{typ: t, kind: t.Kind(), ofValue: methodsOf(t)}
	begun[t] = p
	p.ofVariable = p.ofValue | methodsOf(reflect.PointerTo(t))
	if p.isNumber = t == reflect.TypeFor[Number](); p.isSigned() || p.isUnsigned() || p.isFloat() {
		p.bits = t.Bits()
	}
	switch p.kind {
	case reflect.Map:
		p.key, p.elem = begun.plan(t.Key()), begun.plan(t.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Array:
		p.elem = begun.plan(t.Elem())
	case reflect.Struct:
		p.fields, p.byName = visibleFields(t), map[string]*field{}
		for i, f := range p.fields {
			f.number, f.plan, p.byName[f.name] = i, begun.plan(f.typ), f
		}
	}
	return p
}

func methodsOf(t reflect.Type) methods {
	return ifImplements[Marshaler](t, marshalsJSON) |
		ifImplements[encoding.TextMarshaler](t, marshalsText) |
		ifImplements[Unmarshaler](t, unmarshalsJSON) |
		ifImplements[encoding.TextUnmarshaler](t, unmarshalsText) |
		ifImplements[zeroJudge](t, judgesZero)
}

func ifImplements[I any](t reflect.Type, method methods) methods {
	if t.Implements(reflect.TypeFor[I]()) {
		return method
	}
	return 0
}

// methodsFor gives the methods that can be called on v.
func (p *plan) methodsFor(v reflect.Value) methods {
	switch {
	case p.ofVariable == 0 || !v.CanInterface():
		return 0
	case v.CanAddr():
		return p.ofVariable
	}
	return p.ofValue
}

// receiver gives v, or its address, to call one of methodsFor(v) on.
func (p *plan) receiver(v reflect.Value) any {
	if v.CanAddr() && !p.isIndirect() {
		return v.Addr().Interface()
	}
	return v.Interface()
}

func (p *plan) isIndirect() bool { return p.kind == reflect.Pointer || p.kind == reflect.Interface }
func (p *plan) isSigned() bool   { return p.kind >= reflect.Int && p.kind <= reflect.Int64 }
func (p *plan) isUnsigned() bool { return p.kind >= reflect.Uint && p.kind <= reflect.Uintptr }
func (p *plan) isFloat() bool    { return p.kind == reflect.Float32 || p.kind == reflect.Float64 }

// canBeKey reports whether a map's key type has a text form, by its kind or by a method.
func (p *plan) canBeKey(method methods) bool {
	return p.kind == reflect.String || p.isSigned() || p.isUnsigned() || method != 0
}
