package json

import (
	"encoding"
	"fmt"
	"internal/rawtext"
	"reflect"
	"strings"
)

// Unmarshal stores the JSON of data in what v points to. It passes over a value that does not fit
// its variable, and reports the first such at the end.
func Unmarshal(data []byte, v any) error {
	if err := validate(data); err != nil {
		return err
	}
	return decode(data, v, decodeOptions{})
}

type decodeOptions struct{ useNumber, refuseUnknownFields bool }

// decoder stores values in variables. An error that one of its methods gives ends the decoding.
type decoder struct {
	text
	options decodeOptions
	noted   error // the first fault that decoding went on from

	// The fields that lead to the current value, and the struct that has the last of them.
	trail []*field
	owner *plan
}

func decode(valid []byte, target any, options decodeOptions) error {
	v := reflect.ValueOf(target)
	if v.Kind() != reflect.Pointer || v.IsNil() {
		return &InvalidUnmarshalError{reflect.TypeOf(target)}
	}
	d := decoder{text: text{data: valid}, options: options}
	if err := d.value(v, planOf(v.Type())); err != nil {
		return d.located(err)
	}
	return d.noted
}

// store decodes a string or null that stands apart from the text, and so cannot misfit.
func store(literal []byte, v reflect.Value, p *plan) error {
	return (&decoder{text: text{data: literal}}).value(v, p)
}

func (d *decoder) note(err error) {
	if d.noted == nil {
		d.noted = d.located(err)
	}
}

func (d *decoder) noteMisfit(value string, t reflect.Type, offset int) {
	d.note(&UnmarshalTypeError{Value: value, Type: t, Offset: int64(offset)})
}

// located adds the current field to an error that has a place for it.
func (d *decoder) located(err error) error {
	if misfit, ok := err.(*UnmarshalTypeError); ok && len(d.trail) > 0 {
		var path []string
		for _, f := range d.trail {
			path = append(path, f.path...)
		}
		if misfit.Field != "" {
			path = append(path, misfit.Field)
		}
		misfit.Struct, misfit.Field = d.owner.typ.Name(), strings.Join(path, ".")
	}
	return err
}

// skipMisfit steps over a value that a variable of type t cannot hold.
func (d *decoder) skipMisfit(t reflect.Type) {
	c := d.peek()
	offset := d.at + 1
	if d.take(); !opens(c) {
		offset = d.at
	}
	d.noteMisfit(kindOfValue(c), t, offset)
}

// value stores the next value in v, or in what v points to.
func (d *decoder) value(v reflect.Value, p *plan) error {
	c := d.peek()
	declared := p.typ
	if p.isIndirect() {
		v, p = follow(v, p, c == 'n')
	}
	var own methods
	if !p.isIndirect() {
		own = p.methodsFor(v)
	}
	if own != 0 && p.typ == declared && declared.Name() == "" {
		own = 0 // Go looks for what an unnamed struct embeds only through a pointer.
	}
	switch {
	case own&unmarshalsJSON != 0:
		return p.receiver(v).(Unmarshaler).UnmarshalJSON(d.take())
	case c == 'n':
		if d.take(); p.isIndirect() || p.kind == reflect.Map || p.kind == reflect.Slice {
			v.SetZero()
		}
	case own&unmarshalsText != 0:
		if c == '"' {
			return p.receiver(v).(encoding.TextUnmarshaler).UnmarshalText(unquote(d.take()))
		}
		d.skipMisfit(declared)
	case p.kind == reflect.Interface && p.typ.NumMethod() == 0:
		if held := d.untyped(); held != nil {
			v.Set(reflect.ValueOf(held))
		}
	case c == '{' && p.kind == reflect.Struct:
		return d.object(v, p)
	case c == '{' && p.kind == reflect.Map && p.key.canBeKey(p.key.ofVariable&unmarshalsText):
		return d.dictionary(v, p)
	case c == '[' && (p.kind == reflect.Slice || p.kind == reflect.Array):
		return d.array(v, p)
	case opens(c):
		d.skipMisfit(p.typ)
	default:
		return d.scalar(d.take(), v, p)
	}
	return nil
}

// follow goes through pointers, making what they lack, and through interfaces that hold one. For a
// null it stops at the first that can be set to nil.
func follow(v reflect.Value, p *plan, forNull bool) (reflect.Value, *plan) {
	for {
		switch {
		case p.kind == reflect.Pointer && !(forNull && v.CanSet()):
			if v.IsNil() {
				v.Set(reflect.New(p.elem.typ))
			}
			v, p = v.Elem(), p.elem
		case p.kind == reflect.Interface && leadsOn(v, forNull):
			v = v.Elem()
			p = planOf(v.Type())
		default:
			return v, p
		}
	}
}

func leadsOn(variable reflect.Value, forNull bool) bool {
	held := variable.Elem()
	if held.Kind() != reflect.Pointer || held.IsNil() || held.Interface() == variable.Addr().Interface() {
		return false
	}
	return !forNull || held.Elem().Kind() == reflect.Pointer
}

func (d *decoder) array(v reflect.Value, p *plan) error {
	count := 0
	for d.at++; d.more(); count++ {
		if p.kind == reflect.Slice && count == v.Len() {
			v.Grow(1)
			v.SetLen(count + 1)
		}
		if count >= v.Len() {
			d.take()
		} else if err := d.value(v.Index(count), p.elem); err != nil {
			return err
		}
	}
	switch {
	case p.kind == reflect.Array:
		for ; count < v.Len(); count++ {
			v.Index(count).SetZero()
		}
	case count == 0:
		v.Set(reflect.MakeSlice(p.typ, 0, 0))
	default:
		v.SetLen(count)
	}
	return nil
}

func (d *decoder) object(v reflect.Value, p *plan) error {
	outer := d.owner
	next := 0
	for d.at++; d.more(); {
		f := d.fieldOrSkip(p, next)
		if f == nil {
			continue
		}
		next = f.number + 1
		d.trail, d.owner = append(d.trail, f), p
		if err := d.member(v, f); err != nil {
			return err
		}
		d.trail, d.owner = d.trail[:len(d.trail)-1], outer
	}
	return nil
}

// fieldOrSkip steps over a member's name and gives its field, or else over its value too. Members
// mostly come in the order of the fields, so it tries the one that is expected first.
func (d *decoder) fieldOrSkip(p *plan, expected int) *field {
	if expected < len(p.fields) && d.skipLabel(p.fields[expected].label) {
		return p.fields[expected]
	}
	name := rawtext.View(unquote(d.take()))
	f := p.fieldNamed(name)
	if f == nil {
		if d.take(); d.options.refuseUnknownFields {
			d.note(fmt.Errorf("json: unknown field %q", name))
		}
	}
	return f
}

func (d *decoder) member(v reflect.Value, f *field) error {
	for depth, i := range f.index {
		if depth > 0 && v.Kind() == reflect.Pointer {
			if v.IsNil() {
				v.Set(reflect.New(v.Type().Elem()))
			}
			v = v.Elem()
		}
		if v = v.Field(i); !v.CanSet() && v.Kind() == reflect.Pointer && v.IsNil() {
			d.take()
			d.note(fmt.Errorf("json: cannot set embedded pointer to unexported struct: %v", v.Type().Elem()))
			return nil
		}
	}
	if f.quoted && d.peek() != 'n' {
		return d.quotedScalar(v, f.plan)
	}
	return d.value(v, f.plan)
}

func (d *decoder) dictionary(v reflect.Value, p *plan) error {
	if v.IsNil() {
		v.Set(reflect.MakeMap(p.typ))
	}
	key, value := reflect.New(p.key.typ).Elem(), reflect.New(p.elem.typ).Elem()
	for d.at++; d.more(); {
		offset := d.at + 1
		literal := d.take()
		key.SetZero()
		value.SetZero()
		if err := d.value(value, p.elem); err != nil {
			return err
		}
		var err error
		switch name := unquote(literal); {
		case p.key.ofVariable&unmarshalsText != 0:
			err = store(literal, key, p.key)
		case p.key.kind == reflect.String:
			key.SetString(string(name))
		case !setNumber(key, p.key, string(name)):
			d.noteMisfit("number "+string(name), p.key.typ, offset)
			continue
		}
		if err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}
