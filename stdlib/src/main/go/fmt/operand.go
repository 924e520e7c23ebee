package fmt

import "reflect"

// operand prints one argument of a call.
func (p *printer) operand(operand any, verb rune) {
	if operand == nil {
		if verb == 'v' || verb == 'T' {
			p.field("<nil>")
		} else {
			p.put("%!" + string(verb) + "(<nil>)")
		}
		return
	}
	var ok bool
	switch verb {
	case 'T':
		p.field(p.truncated(reflect.TypeOf(operand).String()))
		return
	case 'p':
		ok = p.address(reflect.ValueOf(operand), verb)
	default:
		ok = p.concrete(operand, verb)
	}
	if !ok {
		p.complain(verb, reflect.TypeOf(operand), func() { p.operand(operand, 'v') })
	}
}

// concrete prints an operand that is not nil. Like the methods for each kind of value, it
// reports false, having written nothing, if the verb does not apply.
func (p *printer) concrete(operand any, verb rune) bool {
	switch v := operand.(type) {
	case string:
		return p.text(v, verb)
	case int:
		return p.signed(int64(v), verb)
	case float64:
		return p.float(v, 64, verb)
	case bool:
		return p.boolean(v, verb)
	case int64:
		return p.signed(v, verb)
	case int32:
		return p.signed(int64(v), verb)
	case uint64:
		return p.unsigned(v, verb)
	case uint32:
		return p.unsigned(uint64(v), verb)
	case uint8:
		return p.unsigned(uint64(v), verb)
	case []byte:
		p.bytes(v, verb)
	case reflect.Value:
		if !v.IsValid() {
			p.put("<invalid reflect.Value>")
		} else if !v.CanInterface() || !p.byMethod(v.Interface(), verb) {
			p.structure(v, verb, true)
		}
	default:
		if !p.byMethod(operand, verb) {
			p.structure(reflect.ValueOf(operand), verb, true)
		}
	}
	return true
}

// complain describes a value of type t that has met the wrong verb; printValue prints it under %v.
func (p *printer) complain(verb rune, t reflect.Type, printValue func()) {
	p.inComplaint = true
	p.put("%!" + string(verb) + "(" + t.String() + "=")
	printValue()
	p.put(")")
	p.inComplaint = false
}

// byMethod lets the operand print itself, and reports whether it has been dealt with.
func (p *printer) byMethod(operand any, verb rune) bool {
	if p.inComplaint {
		return false
	}
	if verb == 'w' {
		if _, isError := operand.(error); !isError || !p.wraps {
			p.misusedWrap(operand)
			return true
		}
		verb = 'v'
	}
	method := methodFor(operand, verb, p.has(goSyntax))
	if method != "" {
		p.call(operand, method, verb)
	}
	return method != ""
}

func (p *printer) misusedWrap(operand any) {
	if operand == nil {
		p.operand(nil, 'w')
	} else {
		p.complain('w', reflect.TypeOf(operand), func() { p.operand(operand, 'v') })
	}
}

// methodFor names the method that prints operand, if it has one for this directive.
func methodFor(operand any, verb rune, inGoSyntax bool) string {
	if _, ok := operand.(Formatter); ok {
		return "Format"
	}
	if inGoSyntax {
		if _, ok := operand.(GoStringer); ok {
			return "GoString"
		}
	} else if verb == 'v' || isTextVerb(verb) {
		switch operand.(type) {
		case error:
			return "Error"
		case Stringer:
			return "String"
		}
	}
	return ""
}

func (p *printer) call(operand any, method string, verb rune) {
	defer p.describePanic(operand, method, verb)
	switch method {
	case "Format":
		operand.(Formatter).Format(p, verb)
	case "GoString":
		p.field(p.truncated(operand.(GoStringer).GoString()))
	case "Error":
		p.text(operand.(error).Error(), verb)
	default:
		p.text(operand.(Stringer).String(), verb)
	}
}

// describePanic is deferred around a method of operand, and prints a panic in place of its result.
func (p *printer) describePanic(operand any, method string, verb rune) {
	cause := recover()
	if cause == nil {
		return
	}
	if v := reflect.ValueOf(operand); v.Kind() == reflect.Pointer && v.IsNil() {
		p.put("<nil>")
		return
	}
	if p.inPanic {
		panic(cause)
	}
	p.put("%!" + string(verb) + "(PANIC=" + method + " method: ")
	plain := &printer{out: p.out, inPanic: true}
	plain.operand(cause, 'v')
	p.out = append(plain.out, ')')
}
