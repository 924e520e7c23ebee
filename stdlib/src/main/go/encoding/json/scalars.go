package json

import (
	"encoding/base64"
	"fmt"
	"internal/rawtext"
	"reflect"
	"strconv"
)

// scalar stores a string, number or boolean.
func (d *decoder) scalar(literal []byte, v reflect.Value, p *plan) error {
	switch c := literal[0]; {
	case c == '"' && p.kind == reflect.String:
		s := string(unquote(literal))
		if p.isNumber && !isNumber(s) {
			return fmt.Errorf("json: invalid number literal, trying to unmarshal %q into Number", literal)
		}
		v.SetString(s)
	case c == '"' && p.kind == reflect.Slice && p.elem.kind == reflect.Uint8:
		if decoded, err := base64.StdEncoding.DecodeString(rawtext.View(unquote(literal))); err != nil {
			d.note(err)
		} else {
			v.SetBytes(decoded)
		}
	case (c == 't' || c == 'f') && p.kind == reflect.Bool:
		v.SetBool(c == 't')
	case startsNumber(c) && p.isNumber:
		v.SetString(string(literal))
	case startsNumber(c) && p.bits > 0:
		if !setNumber(v, p, rawtext.View(literal)) {
			d.noteMisfit("number "+string(literal), p.typ, d.at)
		}
	default:
		d.noteMisfit(kindOfValue(c), p.typ, d.at)
	}
	return nil
}

// setNumber reports whether the variable can hold the number.
func setNumber(v reflect.Value, p *plan, number string) (fits bool) {
	switch bits := p.bits; {
	case p.isSigned():
		n, err := strconv.ParseInt(number, 10, bits)
		if fits = err == nil; fits {
			v.SetInt(n)
		}
	case p.isUnsigned():
		n, err := strconv.ParseUint(number, 10, bits)
		if fits = err == nil; fits {
			v.SetUint(n)
		}
	default:
		f, err := strconv.ParseFloat(number, bits)
		if fits = err == nil; fits {
			v.SetFloat(f)
		}
	}
	return fits
}

// quotedScalar stores the value of a field whose tag says that it comes wrapped in a string.
func (d *decoder) quotedScalar(v reflect.Value, p *plan) error {
	const misuse = "json: invalid use of ,string struct tag, trying to unmarshal "
	wrapper := d.take()
	if wrapper[0] != '"' {
		d.note(fmt.Errorf(misuse+"unquoted value into %v", p.typ))
		return nil
	}
	literal := unquote(wrapper)
	s := string(literal)
	wrong := func() error { return fmt.Errorf(misuse+"%q into %v", s, p.typ) }
	if s == "null" {
		return store(literal, v, p)
	}
	if s == "" {
		d.note(wrong())
		return nil
	}
	v, p = follow(v, p, false)
	kind, own := kindOfValue(s[0]), p.methodsFor(v)
	isString := kind == "string" && Valid(literal) && s[len(s)-1] == '"'
	switch {
	case own&unmarshalsJSON != 0:
		return p.receiver(v).(Unmarshaler).UnmarshalJSON(literal)
	case own&unmarshalsText != 0 && isString:
		return store(literal, v, p)
	case isString, (s == "true" || s == "false") && p.kind == reflect.Bool:
		return d.scalar(literal, v, p)
	case own&unmarshalsText != 0 || kind == "bool" || s[0] == 'n':
		d.note(wrong())
	case startsNumber(s[0]) && p.kind != reflect.Bool && (p.kind != reflect.String || p.isNumber):
		return d.scalar(literal, v, p)
	default:
		return wrong()
	}
	return nil
}

// untyped gives the next value as an empty interface holds it.
func (d *decoder) untyped() any {
	switch c := d.peek(); c {
	case '{':
		members := map[string]any{}
		for d.at++; d.more(); {
			name := string(unquote(d.take()))
			members[name] = d.untyped()
		}
		return members
	case '[':
		elements := []any{}
		for d.at++; d.more(); {
			elements = append(elements, d.untyped())
		}
		return elements
	case '"':
		return string(unquote(d.take()))
	case 't', 'f':
		d.take()
		return c == 't'
	case 'n':
		d.take()
		return nil
	}
	number := Number(d.take())
	if d.options.useNumber {
		return number
	}
	f, err := number.Float64()
	if err != nil {
		d.noteMisfit("number "+number.String(), reflect.TypeFor[float64](), d.at+1)
		return nil
	}
	return f
}
