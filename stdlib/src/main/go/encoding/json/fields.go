package json

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// field is a member of the object that a struct becomes.
type field struct {
	name   string
	number int      // its place among its struct's members
	tagged bool     // the name comes from a tag
	index  []int    // through any embedded structs
	path   []string // their names and then its own, for errors
	typ    reflect.Type
	plan   *plan

	omitEmpty, omitZero bool
	quoted              bool // the value is wrapped in a string

	label, htmlLabel string // the name as it is written, with its colon
}

// visibleFields applies Go's rule for promoted fields, except that a tag breaks a tie.
func visibleFields(t reflect.Type) (visible []*field) {
	all := collectFields(t, &field{}, []reflect.Type{t})
	rank := func(f *field) int {
		if f.tagged {
			return 2*len(f.index) - 1
		}
		return 2 * len(f.index)
	}
	for _, f := range all {
		hides := func(other *field) bool { return other != f && other.name == f.name && rank(other) <= rank(f) }
		if !slices.ContainsFunc(all, hides) {
			visible = append(visible, f)
		}
	}
	return visible
}

func collectFields(t reflect.Type, outer *field, enclosing []reflect.Type) (fields []*field) {
	for i := range t.NumField() {
		declared := t.Field(i)
		base := declared.Type
		if base.Kind() == reflect.Pointer && base.Name() == "" {
			base = base.Elem()
		}
		embedsStruct := declared.Anonymous && base.Kind() == reflect.Struct
		tag := declared.Tag.Get("json")
		if tag == "-" || !declared.IsExported() && !embedsStruct {
			continue
		}
		f := taggedField(declared.Name, tag, base.Kind())
		f.typ = declared.Type
		f.index, f.path = append(slices.Clip(outer.index), i), append(slices.Clip(outer.path), f.name)
		if f.tagged || !embedsStruct {
			fields = append(fields, f)
		} else if !slices.Contains(enclosing, base) {
			fields = append(fields, collectFields(base, f, append(enclosing, base))...)
		}
	}
	return fields
}

func taggedField(name, tag string, kind reflect.Kind) *field {
	parts := strings.Split(tag, ",")
	options := parts[1:]
	f := &field{name: name, tagged: parts[0] != "" && !strings.ContainsFunc(parts[0], isBarredFromNames)}
	if f.tagged {
		f.name = parts[0]
	}
	isScalar := kind >= reflect.Bool && kind <= reflect.Float64 || kind == reflect.String
	f.quoted = isScalar && slices.Contains(options, "string")
	f.omitEmpty, f.omitZero = slices.Contains(options, "omitempty"), slices.Contains(options, "omitzero")
	f.label = string(appendQuoted(nil, f.name, false)) + ":"
	f.htmlLabel = string(appendQuoted(nil, f.name, true)) + ":"
	return f
}

func isBarredFromNames(r rune) bool {
	if r > unicode.MaxASCII {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.IsControl(r) || strings.ContainsRune("\"'`\\", r)
}

// fieldNamed prefers the exact name to one that differs in case.
func (p *plan) fieldNamed(name string) *field {
	if f := p.byName[name]; f != nil {
		return f
	}
	for _, f := range p.fields {
		if strings.EqualFold(f.name, name) {
			return f
		}
	}
	return nil
}

// isOmitted reports whether the field's options leave out its value v.
func (f *field) isOmitted(v reflect.Value) bool {
	return f.omitEmpty && f.plan.isEmpty(v) || f.omitZero && f.plan.isZero(v)
}

func (p *plan) isEmpty(v reflect.Value) bool {
	switch p.kind {
	case reflect.String, reflect.Slice, reflect.Map, reflect.Array:
		return v.Len() == 0
	case reflect.Struct, reflect.Chan, reflect.Func, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return false
	}
	return v.IsZero()
}

func (p *plan) isZero(v reflect.Value) bool {
	if p.ofVariable&judgesZero == 0 {
		return v.IsZero()
	}
	if p.isIndirect() && (v.IsNil() || v.Elem().Kind() == reflect.Pointer && v.Elem().IsNil()) {
		return true
	}
	variable := reflect.New(p.typ).Elem()
	variable.Set(v)
	return p.receiver(variable).(zeroJudge).IsZero()
}
