package template

import "reflect"

// arguments are what a function or a method is called with: operands, and then what was piped in.
type arguments struct {
	operands []*operand
	piped    []reflect.Value // at most one
}

func (a arguments) count() int { return len(a.operands) + len(a.piped) }

func (e *execution) pipeline(line *pipeline, dot reflect.Value) (value reflect.Value) {
	for i, c := range line.commands {
		args := arguments{operands: c.operands[1:]}
		if i > 0 {
			args.piped = []reflect.Value{value}
		}
		if value = e.evaluate(c.operands[0], &c.site, args, dot); value.Kind() == reflect.Interface && value.Type().NumMethod() == 0 {
			value = value.Elem()
		}
	}
	for _, name := range line.variables {
		if line.assigns {
			e.variable(name).value = value
		} else {
			e.variables = append(e.variables, variable{name, value})
		}
	}
	return value
}

// evaluate gives the value of an operand, calling it with args if it can be called. A function that
// fails is blamed on command.
func (e *execution) evaluate(o *operand, command *site, args arguments, dot reflect.Value) (value reflect.Value) {
	e.at = &o.site
	if o.fields == nil && o.kind == functionToken {
		return e.callFunction(o.name, command, args, dot)
	} else if o.fields == nil && args.count() > 0 {
		e.fail("can't give argument to non-function %s", o)
	}
	switch o.kind {
	case dotToken:
		value = dot
	case variableToken:
		value = e.variable(o.name).value
	case functionToken:
		value = e.callFunction(o.name, &o.site, arguments{}, dot)
	case openParen:
		value = e.pipeline(o.pipeline, dot)
	case nilToken:
		e.fail("nil is not a command")
	default:
		value = e.defaultTyped(o)
	}
	for i, name := range o.fields {
		if i < len(o.fields)-1 {
			value = e.selection(o, value, name, arguments{}, dot)
		} else {
			value = e.selection(o, value, name, args, dot)
		}
	}
	return value
}

// selection gives a field or a map's entry, or calls a method.
func (e *execution) selection(o *operand, from reflect.Value, name string, args arguments, dot reflect.Value) reflect.Value {
	if !from.IsValid() {
		if e.template.set.missingKey == "error" {
			e.fail("nil data; no entry for key %q", name)
		}
		return from
	}
	owner := indirect(from)
	receiver := owner
	if owner.Kind() == reflect.Interface {
		e.fail("nil pointer evaluating %s.%s", from.Type(), name)
	} else if owner.Kind() != reflect.Pointer && owner.CanAddr() {
		receiver = owner.Addr()
	}
	if method := receiver.MethodByName(name); method.IsValid() {
		return e.call(method, name, &o.site, args, dot)
	}
	switch owner.Kind() {
	case reflect.Struct:
		if field, ok := owner.Type().FieldByName(name); ok {
			value, err := owner.FieldByIndexErr(field.Index)
			switch {
			case !field.IsExported():
				e.fail("%s is an unexported field of struct type %s", name, from.Type())
			case err != nil:
				e.fail("%v", err)
			case args.count() > 0:
				e.fail("%s has arguments but cannot be invoked as function", name)
			}
			return value
		}
	case reflect.Map:
		if key := reflect.ValueOf(name); key.Type().AssignableTo(owner.Type().Key()) {
			if args.count() > 0 {
				e.fail("%s is not a method but has arguments", name)
			}
			return e.entry(owner, key)
		}
	case reflect.Pointer:
		if mayHaveField(owner.Type().Elem(), name) {
			e.fail("nil pointer evaluating %s.%s", from.Type(), name)
		}
	}
	e.fail("can't evaluate field %s in type %s", name, from.Type())
	return reflect.Value{}
}

func mayHaveField(t reflect.Type, name string) bool {
	if t.Kind() != reflect.Struct {
		return true
	}
	_, ok := t.FieldByName(name)
	return ok
}

func (e *execution) entry(m, key reflect.Value) reflect.Value {
	value := m.MapIndex(key)
	switch policy := e.template.set.missingKey; {
	case value.IsValid():
	case policy == "zero":
		return reflect.Zero(m.Type().Elem())
	case policy == "error":
		e.fail("map has no entry for key %q", key)
	}
	return value
}

// indirect follows pointers and interfaces until it meets something else, or a nil one.
func indirect(v reflect.Value) reflect.Value {
	for (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && !v.IsNil() {
		v = v.Elem()
	}
	return v
}

// concrete gives what an interface holds, which is the zero Value if it is nil.
func concrete(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Interface {
		return v.Elem()
	}
	return v
}

func canBeNil(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice:
		return true
	}
	return t == valueType
}

// IsTrue reports whether an if would take val, which it does unless val is empty or zero. Every value has an answer.
func IsTrue(val any) (truth, ok bool) { return isTrue(reflect.ValueOf(val)), true }

func isTrue(v reflect.Value) bool {
	switch v = concrete(v); v.Kind() {
	case reflect.Invalid:
		return false
	case reflect.Array, reflect.Map, reflect.Slice, reflect.String:
		return v.Len() > 0
	case reflect.Struct:
		return true
	}
	return !v.IsZero()
}
