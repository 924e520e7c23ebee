package template

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
)

// constant gives a literal's value in the type that Go would default to, but int for a character.
func (p *parser) constant(literal token) reflect.Value {
	switch text := literal.text; literal.kind {
	case boolToken:
		return reflect.ValueOf(text == "true")
	case stringToken:
		return reflect.ValueOf(p.unquote(text))
	case charToken:
		r, _, tail, err := strconv.UnquoteChar(text[1:], '\'')
		if err != nil {
			p.refuse("%s", err)
		} else if tail != "'" {
			p.refuse("malformed character constant: %s", text)
		}
		return reflect.ValueOf(int(r))
	}
	return reflect.ValueOf(p.number(literal.text))
}

func (p *parser) number(text string) any {
	signed, err := strconv.ParseInt(text, 0, 64)
	if err == nil {
		return int(signed)
	}
	if unsigned, err := strconv.ParseUint(text, 0, 64); err == nil {
		return unsigned
	}
	if errors.Is(err, strconv.ErrRange) && !strings.ContainsAny(text, ".eEpP") {
		p.refuse("integer overflow: %q", text)
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return f
	}
	if c, err := strconv.ParseComplex(text, 128); err == nil {
		return c
	}
	if strings.Trim(text, "+-.0123456789eE_") == "" {
		p.refuse("illegal number syntax: %q", text)
	}
	p.refuse("bad number syntax: %q", text)
	return nil
}

// constantAs gives a literal in the type of the parameter that it is passed to.
func (e *execution) constantAs(o *operand, t reflect.Type) reflect.Value {
	constant, target := o.constant, reflect.New(t).Elem()
	var wanted string
	var fits bool
	switch {
	case t.Kind() == reflect.Bool || t.Kind() == reflect.String:
		wanted, fits = t.Kind().String(), constant.Kind() == t.Kind()
	case target.CanInt():
		wanted, fits = "integer", constant.CanInt() || isWholeFloat(constant)
	case target.CanUint():
		wanted = "unsigned integer"
		fits = constant.CanUint() || constant.CanInt() && constant.Int() >= 0 || isWholeFloat(constant) && constant.Float() >= 0
	case target.CanFloat():
		wanted, fits = "float", constant.CanFloat() || constant.CanInt() || constant.CanUint()
	case target.CanComplex():
		wanted, fits = "complex", constant.CanComplex()
	case t == valueType || t.Kind() == reflect.Interface && t.NumMethod() == 0:
		return e.conform(e.defaultTyped(o), t)
	default:
		e.fail("can't handle %s for arg of type %s", o, t)
	}
	if !fits {
		e.fail("expected %s; found %s", wanted, o)
	}
	return constant.Convert(t)
}

func isWholeFloat(v reflect.Value) bool {
	return v.CanFloat() && v.Float() == float64(int64(v.Float()))
}

func (e *execution) defaultTyped(o *operand) reflect.Value {
	if o.constant.CanUint() {
		e.fail("%s overflows int", o)
	}
	return o.constant
}
