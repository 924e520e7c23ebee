package json

import (
	"encoding"
	"encoding/base64"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Marshal gives the JSON for v, in a form that is safe inside HTML.
func Marshal(v any) ([]byte, error) { return marshal(v, true) }

// MarshalIndent is Marshal and then Indent.
func MarshalIndent(v any, prefix, indent string) ([]byte, error) {
	compact, err := Marshal(v)
	if err != nil {
		return nil, err
	}
	return indented(compact, prefix, indent), nil
}

func marshal(v any, escapeHTML bool) ([]byte, error) {
	e := encoder{out: make([]byte, 0, 128), escapeHTML: escapeHTML}
	if err := e.dynamic(reflect.ValueOf(v)); err != nil {
		return nil, err
	}
	return e.out, nil
}

// Looking for a cycle is costly, so it starts only at a depth that honest data rarely has.
const trustedDepth = 1000

type encoder struct {
	out        []byte
	escapeHTML bool
	depth      int
	open       map[reference]bool
}

// reference identifies a pointer, map or slice.
type reference struct {
	plan    *plan
	address uintptr
	length  int
}

func (e *encoder) write(text string) { e.out = append(e.out, text...) }

func (e *encoder) dynamic(v reflect.Value) error {
	if !v.IsValid() {
		e.write("null")
		return nil
	}
	return e.value(v, planOf(v.Type()), false)
}

func (e *encoder) value(v reflect.Value, p *plan, quoted bool) error {
	if p.isIndirect() && v.IsNil() {
		e.write("null")
		return nil
	}
	if own := p.methodsFor(v); own&marshalsJSON != 0 {
		return e.ownJSON(p.receiver(v).(Marshaler), p)
	} else if own&marshalsText != 0 {
		return e.ownText(p.receiver(v).(encoding.TextMarshaler), p)
	}
	switch p.kind {
	case reflect.Struct:
		return e.object(v, p)
	case reflect.Array:
		return e.array(v, p)
	case reflect.Interface:
		return e.dynamic(v.Elem())
	case reflect.Pointer, reflect.Map, reflect.Slice:
		return e.guarded(v, p, quoted)
	}
	start := len(e.out)
	err := e.scalar(v, p)
	if quoted {
		e.out = appendQuoted(e.out[:start], string(e.out[start:]), false)
	}
	return err
}

func (e *encoder) ownJSON(m Marshaler, p *plan) error {
	text, err := m.MarshalJSON()
	if err == nil {
		err = validate(text)
	}
	if err != nil {
		return &MarshalerError{Type: p.typ, Err: err}
	}
	if e.escapeHTML {
		text = htmlEscaped(text)
	}
	e.out = appendCompact(e.out, text)
	return nil
}

func (e *encoder) ownText(m encoding.TextMarshaler, p *plan) error {
	text, err := m.MarshalText()
	if err != nil {
		return &MarshalerError{Type: p.typ, Err: err, isText: true}
	}
	e.out = appendQuoted(e.out, string(text), e.escapeHTML)
	return nil
}

func (e *encoder) scalar(v reflect.Value, p *plan) error {
	switch {
	case p.isNumber:
		if v.Len() == 0 {
			e.write("0")
		} else if e.write(v.String()); !isNumber(v.String()) {
			return fmt.Errorf("json: invalid number literal %q", v.String())
		}
	case p.kind == reflect.String:
		e.out = appendQuoted(e.out, v.String(), e.escapeHTML)
	case p.isSigned():
		e.out = strconv.AppendInt(e.out, v.Int(), 10)
	case p.isUnsigned():
		e.out = strconv.AppendUint(e.out, v.Uint(), 10)
	case p.kind == reflect.Bool:
		e.out = strconv.AppendBool(e.out, v.Bool())
	case p.isFloat():
		return e.float(v, p.bits)
	default:
		return &UnsupportedTypeError{p.typ}
	}
	return nil
}

// float writes a number as JavaScript does.
func (e *encoder) float(v reflect.Value, bits int) error {
	f, least, limit := v.Float(), 1e-6, 1e21
	if bits == 32 {
		least, limit = float64(float32(least)), float64(float32(limit))
	}
	switch size := math.Abs(f); {
	case !(size <= math.MaxFloat64):
		return &UnsupportedValueError{v, strconv.FormatFloat(f, 'g', -1, bits)}
	case size == 0 || size >= least && size < limit:
		e.out = strconv.AppendFloat(e.out, f, 'f', -1, bits)
	default:
		e.write(strings.Replace(strconv.FormatFloat(f, 'e', -1, bits), "e-0", "e-", 1))
	}
	return nil
}

// guarded writes a pointer, map or slice, unless it is inside itself.
func (e *encoder) guarded(v reflect.Value, p *plan, quoted bool) error {
	if e.depth < trustedDepth {
		e.depth++
		err := e.referent(v, p, quoted)
		e.depth--
		return err
	}
	ref := reference{plan: planOf(p.typ), address: v.Pointer()}
	if p.kind == reflect.Slice {
		ref.length = v.Len()
	}
	if e.open[ref] {
		return &UnsupportedValueError{v, "encountered a cycle via " + p.typ.String()}
	}
	if e.open == nil {
		e.open = map[reference]bool{}
	}
	e.open[ref] = true
	defer delete(e.open, ref)
	return e.referent(v, p, quoted)
}

func (e *encoder) referent(v reflect.Value, p *plan, quoted bool) error {
	switch {
	case p.kind == reflect.Pointer:
		return e.value(v.Elem(), p.elem, quoted)
	case p.kind == reflect.Map && !p.key.canBeKey(p.key.ofValue&marshalsText):
		return &UnsupportedTypeError{p.typ}
	case v.IsNil():
		e.write("null")
	case p.kind == reflect.Map:
		return e.dictionary(v, p)
	case p.elem.kind == reflect.Uint8 && p.elem.ofVariable&(marshalsJSON|marshalsText) == 0:
		e.out = append(base64.StdEncoding.AppendEncode(append(e.out, '"'), v.Bytes()), '"')
	default:
		return e.array(v, p)
	}
	return nil
}

// separate starts an element: with a comma, unless it is the first.
func (e *encoder) separate() {
	if !opens(e.out[len(e.out)-1]) {
		e.out = append(e.out, ',')
	}
}

func (e *encoder) array(v reflect.Value, p *plan) error {
	e.out = append(e.out, '[')
	for i := range v.Len() {
		e.separate()
		if err := e.value(v.Index(i), p.elem, false); err != nil {
			return err
		}
	}
	e.out = append(e.out, ']')
	return nil
}

func (e *encoder) object(v reflect.Value, p *plan) error {
	e.out = append(e.out, '{')
	for _, f := range p.fields {
		member := v.Field(f.index[0])
		for i := 1; i < len(f.index) && member.IsValid(); i++ {
			if member = reflect.Indirect(member); member.IsValid() {
				member = member.Field(f.index[i])
			}
		}
		if !member.IsValid() || f.isOmitted(member) {
			continue
		}
		if e.separate(); e.escapeHTML {
			e.write(f.htmlLabel)
		} else {
			e.write(f.label)
		}
		if err := e.value(member, f.plan, f.quoted); err != nil {
			return err
		}
	}
	e.out = append(e.out, '}')
	return nil
}

func (e *encoder) dictionary(v reflect.Value, p *plan) error {
	type entry struct {
		name  string
		value reflect.Value
	}
	entries := make([]*entry, 0, v.Len())
	for each := v.MapRange(); each.Next(); {
		name, err := keyText(each.Key(), p.key)
		if err != nil {
			return fmt.Errorf("json: encoding error for type %q: %q", p.typ, err)
		}
		entries = append(entries, &entry{name, each.Value()})
	}
	slices.SortFunc(entries, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
	e.out = append(e.out, '{')
	for _, each := range entries {
		e.separate()
		e.out = append(appendQuoted(e.out, each.name, e.escapeHTML), ':')
		if err := e.value(each.value, p.elem, false); err != nil {
			return err
		}
	}
	e.out = append(e.out, '}')
	return nil
}

func keyText(key reflect.Value, p *plan) (string, error) {
	switch {
	case p.kind == reflect.String:
		return key.String(), nil
	case p.isIndirect() && key.IsNil():
		return "", nil
	case p.ofValue&marshalsText != 0:
		text, err := key.Interface().(encoding.TextMarshaler).MarshalText()
		return string(text), err
	case p.isSigned():
		return strconv.FormatInt(key.Int(), 10), nil
	}
	return strconv.FormatUint(key.Uint(), 10), nil
}
