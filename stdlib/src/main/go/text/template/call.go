package template

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"
)

// FuncMap names functions for templates to call. Each gives one value, and may give an error after it.
// A parameter or result of type reflect.Value stands for the value that it holds.
type FuncMap map[string]any

var (
	valueType = reflect.TypeFor[reflect.Value]()
	errorType = reflect.TypeFor[error]()
)

// Funcs adds functions to t's set, before the texts that use them are parsed.
func (t *Template) Funcs(funcMap FuncMap) *Template {
	t.ensureSet()
	t.set.lock.Lock()
	defer t.set.lock.Unlock()
	for name, function := range funcMap {
		value := reflect.ValueOf(function)
		if name == "" || strings.TrimFunc(name, isWordRune) != "" || unicode.IsDigit([]rune(name)[0]) {
			panic(fmt.Errorf("function name %q is not a valid identifier", name))
		} else if value.Kind() != reflect.Func {
			panic("value for " + name + " not a function")
		} else if err := checkResults(name, value.Type()); err != nil {
			panic(err)
		}
		t.set.functions[name] = value
	}
	return t
}

func (t *Template) ownFunction(name string) reflect.Value {
	t.set.lock.RLock()
	defer t.set.lock.RUnlock()
	return t.set.functions[name]
}

// function gives the zero Value if there is none of this name.
func (t *Template) function(name string) reflect.Value {
	if own := t.ownFunction(name); own.IsValid() {
		return own
	}
	return reflect.ValueOf(builtin(name))
}

func checkResults(name string, signature reflect.Type) error {
	switch count := signature.NumOut(); {
	case count < 1 || count > 2:
		return fmt.Errorf("function %s has %d return values; should be 1 or 2", name, count)
	case count == 2 && signature.Out(1) != errorType:
		return fmt.Errorf("invalid function signature for %s: second return value should be error; is %s", name, signature.Out(1))
	}
	return nil
}

func (e *execution) callFunction(name string, blame *site, args arguments, dot reflect.Value) reflect.Value {
	function := e.template.function(name)
	if args.count() > 0 && (name == "and" || name == "or" || name == "call") && !e.template.ownFunction(name).IsValid() {
		if name != "call" {
			return e.firstWithTruth(name == "or", args, dot)
		} else if len(args.operands) > 0 {
			function = reflect.ValueOf(caller(args.operands[0].spelling))
		}
	}
	return e.call(function, name, blame, args, dot)
}

// firstWithTruth evaluates arguments only until one is as true as wanted, and otherwise gives the last.
func (e *execution) firstWithTruth(wanted bool, args arguments, dot reflect.Value) (value reflect.Value) {
	for _, o := range args.operands {
		if value = unwrapped(e.argument(o, valueType, dot)); isTrue(value) == wanted {
			return value
		}
	}
	if args.piped != nil {
		return args.piped[0]
	}
	return value
}

func (e *execution) call(function reflect.Value, name string, blame *site, args arguments, dot reflect.Value) reflect.Value {
	signature := function.Type()
	if fixed := signature.NumIn() - 1; signature.IsVariadic() && args.count() < fixed {
		e.fail("wrong number of args for %s: want at least %d got %d", name, fixed, len(args.operands))
	} else if !signature.IsVariadic() && args.count() != signature.NumIn() {
		e.fail("wrong number of args for %s: want %d got %d", name, signature.NumIn(), args.count())
	}
	if err := checkResults(name, signature); err != nil {
		e.fail("%v", err)
	}
	values := make([]reflect.Value, 0, args.count())
	for i, o := range args.operands {
		values = append(values, e.argument(o, parameter(signature, i), dot))
	}
	for _, piped := range args.piped {
		values = append(values, e.conform(piped, parameter(signature, len(values))))
	}
	result, err := callRecovering(function, values)
	if err != nil {
		e.at = blame
		e.fail("error calling %s: %w", name, err)
	}
	return unwrapped(result)
}

// parameter gives the type that the i'th argument must have.
func parameter(signature reflect.Type, i int) reflect.Type {
	if last := signature.NumIn() - 1; signature.IsVariadic() && i >= last {
		return signature.In(last).Elem()
	}
	return signature.In(i)
}

func unwrapped(v reflect.Value) reflect.Value {
	if v.Type() == valueType {
		return v.Interface().(reflect.Value)
	}
	return v
}

// callRecovering turns a panic into an error.
func callRecovering(function reflect.Value, args []reflect.Value) (result reflect.Value, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			err = cause
		default:
			err = fmt.Errorf("%v", cause)
		}
	}()
	results := function.Call(args)
	if len(results) == 2 {
		err, _ = results[1].Interface().(error)
	}
	return results[0], err
}

func (e *execution) argument(o *operand, t reflect.Type, dot reflect.Value) reflect.Value {
	switch e.at = &o.site; {
	case o.kind == nilToken && !canBeNil(t):
		e.fail("cannot assign nil to %s", t)
	case o.kind == nilToken:
		return reflect.Zero(t)
	case o.constant.IsValid():
		return e.constantAs(o, t)
	}
	return e.conform(e.evaluate(o, &o.site, arguments{}, dot), t)
}

// conform makes v assignable to t, if an interface, a pointer or an address is all that lies between them.
func (e *execution) conform(v reflect.Value, t reflect.Type) reflect.Value {
	switch {
	case !v.IsValid() && canBeNil(t):
		return reflect.Zero(t)
	case !v.IsValid():
		e.fail("invalid value; expected %s", t)
	case v.Type().AssignableTo(t):
		return v
	case t == valueType:
		return reflect.ValueOf(v)
	case v.Kind() == reflect.Interface && !v.IsNil():
		return e.conform(v.Elem(), t)
	case v.Kind() == reflect.Pointer && v.Type().Elem().AssignableTo(t):
		if v.IsNil() {
			e.fail("dereference of nil pointer of type %s", t)
		}
		return v.Elem()
	case v.CanAddr() && v.Addr().Type().AssignableTo(t):
		return v.Addr()
	}
	e.fail("wrong type for value; expected %s; got %s", t, v.Type())
	return v
}
