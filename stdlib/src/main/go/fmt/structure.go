package fmt

import (
	"internal/keyorder"
	"reflect"
)

// element prints a part of a larger value, by its own method if it has one that we may call.
func (p *printer) element(v reflect.Value, verb rune) {
	// Boxing is the dear step, and is pointless for a type without methods.
	mayHaveMethods := verb == 'w' || v.Kind() == reflect.Interface || v.NumMethod() > 0
	if mayHaveMethods && v.CanInterface() && p.byMethod(v.Interface(), verb) {
		return
	}
	p.structure(v, verb, false)
}

// structure prints v by its kind. Only an outermost pointer is followed, so cycles of pointers end.
func (p *printer) structure(v reflect.Value, verb rune, outermost bool) {
	ok := true
	switch kind := v.Kind(); kind {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		ok = p.signed(v.Int(), verb)
	case reflect.String:
		ok = p.text(v.String(), verb)
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		ok = p.unsigned(v.Uint(), verb)
	case reflect.Bool:
		ok = p.boolean(v.Bool(), verb)
	case reflect.Float32, reflect.Float64:
		ok = p.float(v.Float(), v.Type().Bits(), verb)
	case reflect.Complex64, reflect.Complex128:
		ok = p.complex(v.Complex(), v.Type().Bits()/2, verb)
	case reflect.Struct:
		p.fields(v, verb)
	case reflect.Slice, reflect.Array:
		p.sequence(v, verb)
	case reflect.Map:
		p.entries(v, verb)
	case reflect.Interface:
		if !v.IsNil() {
			p.element(v.Elem(), verb)
		} else if p.has(goSyntax) {
			p.put(v.Type().String() + "(nil)")
		} else {
			p.put("<nil>")
		}
	default:
		if outermost && kind == reflect.Pointer && isComposite(v.Elem().Kind()) {
			p.put("&")
			p.element(v.Elem(), verb)
		} else {
			ok = p.address(v, verb)
		}
	}
	if !ok {
		p.complain(verb, v.Type(), func() { p.structure(v, 'v', true) })
	}
}

func isComposite(kind reflect.Kind) bool {
	return kind == reflect.Struct || kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map
}

// open starts a composite value. It reports false if that is all: the value is nil in Go's syntax.
func (p *printer) open(v reflect.Value, plainOpening string) bool {
	if !p.has(goSyntax) {
		p.put(plainOpening)
		return true
	}
	p.put(v.Type().String())
	if kind := v.Kind(); (kind == reflect.Slice || kind == reflect.Map) && v.IsNil() {
		p.put("(nil)")
		return false
	}
	p.put("{")
	return true
}

func (p *printer) separate(position int) {
	if position > 0 {
		p.choose(" ", ", ")
	}
}

func (p *printer) choose(plain, inGoSyntax string) {
	if p.has(goSyntax) {
		plain = inGoSyntax
	}
	p.put(plain)
}

func (p *printer) fields(v reflect.Value, verb rune) {
	p.open(v, "{")
	for i := range v.NumField() {
		p.separate(i)
		if p.has(fieldNames | goSyntax) {
			p.put(v.Type().Field(i).Name + ":")
		}
		field := v.Field(i)
		if field.Kind() == reflect.Interface && !field.IsNil() {
			field = field.Elem()
		}
		p.element(field, verb)
	}
	p.put("}")
}

func (p *printer) sequence(v reflect.Value, verb rune) {
	if isTextVerb(verb) && v.Type().Elem().Kind() == reflect.Uint8 {
		content := make([]byte, v.Len())
		for i := range content {
			content[i] = byte(v.Index(i).Uint())
		}
		p.text(string(content), verb)
	} else if p.open(v, "[") {
		for i := range v.Len() {
			p.separate(i)
			p.element(v.Index(i), verb)
		}
		p.choose("]", "}")
	}
}

// bytes prints an operand of exactly the type []byte, which %#v calls by that name.
func (p *printer) bytes(b []byte, verb rune) {
	switch {
	case isTextVerb(verb):
		p.text(string(b), verb)
	case verb != 'v' && verb != 'd':
		p.sequence(reflect.ValueOf(b), verb)
	case b == nil && p.has(goSyntax):
		p.put("[]byte(nil)")
	default:
		p.choose("[", "[]byte{")
		for i, c := range b {
			p.separate(i)
			p.unsigned(uint64(c), verb)
		}
		p.choose("]", "}")
	}
}

func (p *printer) entries(v reflect.Value, verb rune) {
	if !p.open(v, "map[") {
		return
	}
	for i, entry := range keyorder.Entries(v) {
		p.separate(i)
		p.element(entry.Key, verb)
		p.put(":")
		p.element(entry.Value, verb)
	}
	p.choose("]", "}")
}

// address prints where a pointer, channel, function, map or slice points.
func (p *printer) address(v reflect.Value, verb rune) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Chan, reflect.Func, reflect.Map, reflect.Slice, reflect.UnsafePointer:
	default:
		return false
	}
	address := uint64(v.Pointer())
	switch {
	case verb == 'v' && p.has(goSyntax):
		p.put("(" + v.Type().String() + ")(")
		if address == 0 {
			p.put("nil")
		} else {
			p.hexadecimal(address, true)
		}
		p.put(")")
	case verb == 'v' && address == 0:
		p.field("<nil>")
	case verb == 'v' || verb == 'p':
		p.hexadecimal(address, !p.has(sharp))
	case verb == 'b' || verb == 'o' || verb == 'd' || verb == 'x' || verb == 'X':
		p.unsigned(address, verb)
	default:
		return false
	}
	return true
}
