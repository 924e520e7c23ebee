package template

import (
	"errors"
	"fmt"
	"reflect"
)

// builtin gives the predefined function of this name, or nil.
func builtin(name string) any {
	switch name {
	case "and", "or": // Given arguments, these are evaluated lazily and never called.
		return func(first reflect.Value, _ ...reflect.Value) reflect.Value { return first }
	case "not":
		return func(v reflect.Value) bool { return !isTrue(v) }
	case "call":
		return caller("")
	case "len":
		return length
	case "index":
		return index
	case "slice":
		return slice
	case "print":
		return fmt.Sprint
	case "printf":
		return fmt.Sprintf
	case "println":
		return fmt.Sprintln
	case "html":
		return HTMLEscaper
	case "js":
		return JSEscaper
	case "urlquery":
		return URLQueryEscaper
	case "eq":
		return equalsAny
	case "ne":
		return differ
	case "lt", "le", "gt", "ge":
		return ordering(name)
	}
	return nil
}

func length(item reflect.Value) (int, error) {
	switch item = indirect(item); item.Kind() {
	case reflect.Array, reflect.Chan, reflect.Map, reflect.Slice, reflect.String:
		return item.Len(), nil
	case reflect.Pointer, reflect.Interface:
		return 0, errors.New("len of nil pointer")
	}
	return 0, fmt.Errorf("len of type %s", item.Type())
}

func index(item reflect.Value, indexes ...reflect.Value) (reflect.Value, error) {
	if item = concrete(item); !item.IsValid() {
		return item, errors.New("index of untyped nil")
	}
	for _, key := range indexes {
		switch item = indirect(item); item.Kind() {
		case reflect.Array, reflect.Slice, reflect.String:
			i, err := position(key, item.Len())
			if err != nil {
				return item, err
			}
			item = item.Index(i)
		case reflect.Map:
			key, err := coerce(key, item.Type().Key())
			if err != nil {
				return item, err
			}
			missing := reflect.Zero(item.Type().Elem())
			if item = item.MapIndex(key); !item.IsValid() {
				item = missing
			}
		case reflect.Pointer, reflect.Interface:
			return item, errors.New("index of nil pointer")
		default:
			return item, fmt.Errorf("can't index item of type %s", item.Type())
		}
	}
	return item, nil
}

func slice(item reflect.Value, indexes ...reflect.Value) (_ reflect.Value, err error) {
	if item = concrete(item); !item.IsValid() {
		return item, errors.New("slice of untyped nil")
	}
	var limit int
	switch item = indirect(item); {
	case item.Kind() == reflect.Pointer:
		return item, errors.New("slice of nil pointer")
	case len(indexes) > 3:
		return item, fmt.Errorf("too many slice indexes: %d", len(indexes))
	case item.Kind() == reflect.String && len(indexes) == 3:
		return item, errors.New("cannot 3-index slice a string")
	case item.Kind() == reflect.String:
		limit = item.Len()
	case item.Kind() == reflect.Array || item.Kind() == reflect.Slice:
		limit = item.Cap()
	default:
		return item, fmt.Errorf("can't slice item of type %s", item.Type())
	}
	bounds := []int{0, item.Len(), limit}
	for i, bound := range indexes {
		if bounds[i], err = position(bound, limit); err != nil {
			return item, err
		}
	}
	for i := range 2 {
		if bounds[i] > bounds[i+1] {
			return item, fmt.Errorf("invalid slice index: %d > %d", bounds[i], bounds[i+1])
		}
	}
	if len(indexes) == 3 {
		return item.Slice3(bounds[0], bounds[1], bounds[2]), nil
	}
	return item.Slice(bounds[0], bounds[1]), nil
}

func isInteger(v reflect.Value) bool { return v.CanInt() || v.CanUint() }

// position gives an index from 0 through limit.
func position(v reflect.Value, limit int) (int, error) {
	if v = concrete(v); !v.IsValid() {
		return 0, errors.New("cannot index slice/array with nil")
	} else if !isInteger(v) {
		return 0, fmt.Errorf("cannot index slice/array with type %s", v.Type())
	}
	i := int(v.Convert(reflect.TypeFor[int]()).Int())
	if i < 0 || i > limit {
		return 0, fmt.Errorf("index out of range: %d", i)
	}
	return i, nil
}

// coerce gives v as a t, converting only between integers.
func coerce(v reflect.Value, t reflect.Type) (reflect.Value, error) {
	switch v = concrete(v); {
	case !v.IsValid() && canBeNil(t):
		return reflect.Zero(t), nil
	case !v.IsValid():
		return v, fmt.Errorf("value is nil; should be of type %s", t)
	case v.Type().AssignableTo(t):
		return v, nil
	case isInteger(v) && isInteger(reflect.Zero(t)):
		return v.Convert(t), nil
	}
	return v, fmt.Errorf("value has type %s; should be %s", v.Type(), t)
}

// caller gives the builtin call, for a function that errors spell as name.
func caller(name string) any {
	return func(function reflect.Value, args ...reflect.Value) (_ reflect.Value, err error) {
		if function = concrete(function); !function.IsValid() {
			return function, errors.New("call of nil")
		}
		signature := function.Type()
		if signature.Kind() != reflect.Func {
			return function, fmt.Errorf("non-function %s of type %s", name, signature)
		}
		if err := checkResults(name, signature); err != nil {
			return function, err
		}
		if count := signature.NumIn(); signature.IsVariadic() && len(args) < count-1 {
			return function, fmt.Errorf("wrong number of args for %s: got %d want at least %d", name, len(args), count-1)
		} else if !signature.IsVariadic() && len(args) != count {
			return function, fmt.Errorf("wrong number of args for %s: got %d want %d", name, len(args), count)
		}
		for i, arg := range args {
			if args[i], err = coerce(arg, parameter(signature, i)); err != nil {
				return function, fmt.Errorf("arg %d: %w", i, err)
			}
		}
		return callRecovering(function, args)
	}
}
