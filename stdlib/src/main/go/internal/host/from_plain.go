package host

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
)

var errorType = reflect.TypeFor[error]()

func describe(value any) string { return fmt.Sprint(value) }

// fromPlain converts to the type, or panics with a misuse that names the place.
func fromPlain(plain any, t reflect.Type, place string) reflect.Value {
	v := reflect.New(t).Elem()
	if !assign(v, plain, place) {
		panic(misuse("cannot use " + javaName(plain) + " as " + t.String() + " in " + place))
	}
	return v
}

// assign reports whether the plain value fits v, which is zero. No number is truncated.
func assign(v reflect.Value, plain any, place string) bool {
	if handle, ok := plain.(opaque); ok {
		return setIfAssignable(v, handle[0])
	}
	if plain == nil {
		switch v.Kind() {
		case reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice:
			return true
		}
		return false
	}
	switch v.Kind() {
	case reflect.Interface:
		return setIfAssignable(v, natural(plain))
	case reflect.Pointer:
		if v.Type().Elem().Kind() == reflect.Pointer {
			return false
		}
		v.Set(reflect.New(v.Type().Elem()))
		return assign(v.Elem(), plain, place)
	}
	switch plain := plain.(type) {
	case int64:
		return assignInteger(v, plain)
	case uint64:
		return v.CanUint() && !v.OverflowUint(plain) && convert(v, plain)
	case float64:
		return v.CanFloat() && convert(v, plain)
	case bool, string:
		return v.Kind() == reflect.TypeOf(plain).Kind() && convert(v, plain)
	case []byte:
		return v.Kind() == reflect.Slice && convert(v, plain)
	case []any:
		return assignElements(v, plain, place)
	case entries:
		return assignEntries(v, plain, place)
	case javaFunc:
		if v.Kind() == reflect.Func {
			v.Set(reflect.MakeFunc(v.Type(), javaCaller(plain, v.Type(), place)))
			return true
		}
	}
	return false
}

// natural gives a plain value the type that Go code expects to find in an interface.
func natural(plain any) any {
	switch plain := plain.(type) {
	case int64:
		return int(plain)
	case failure:
		return errors.New(string(plain))
	case opaque:
		return plain[0]
	case []any:
		return typed[[]any](plain)
	case entries:
		for i := 0; i < len(plain); i += 2 {
			if _, ok := plain[i].(string); !ok {
				return typed[map[any]any](plain)
			}
		}
		return typed[map[string]any](plain)
	case javaFunc:
		return typed[func(...any) any](plain)
	}
	return plain
}

func typed[T any](plain any) any {
	return fromPlain(plain, reflect.TypeFor[T](), "a value from Java").Interface()
}

func setIfAssignable(v reflect.Value, value any) bool {
	return reflect.TypeOf(value).AssignableTo(v.Type()) && convert(v, value)
}

func convert(v reflect.Value, value any) bool {
	from := reflect.ValueOf(value)
	if !from.CanConvert(v.Type()) {
		return false
	}
	v.Set(from.Convert(v.Type()))
	return true
}

func assignInteger(v reflect.Value, n int64) bool {
	fits := v.CanFloat() ||
		v.CanInt() && !v.OverflowInt(n) ||
		v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n))
	return fits && convert(v, n)
}

func assignElements(v reflect.Value, elements []any, place string) bool {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(elements), len(elements)))
	} else if v.Kind() != reflect.Array || v.Len() != len(elements) {
		return false
	}
	for i, element := range elements {
		v.Index(i).Set(fromPlain(element, v.Type().Elem(), place))
	}
	return true
}

func assignEntries(v reflect.Value, pairs entries, place string) bool {
	t := v.Type()
	switch t.Kind() {
	case reflect.Map:
		v.Set(reflect.MakeMap(t))
		for ; len(pairs) > 0; pairs = pairs[2:] {
			v.SetMapIndex(fromPlain(pairs[0], t.Key(), place), fromPlain(pairs[1], t.Elem(), place))
		}
		return true
	case reflect.Struct:
		for ; len(pairs) > 0; pairs = pairs[2:] {
			field := exportedField(v, describe(pairs[0]), place)
			field.Set(fromPlain(pairs[1], field.Type(), place))
		}
		return true
	}
	return false
}

// exportedField also matches a name in Java's style, whose first letter is small.
func exportedField(v reflect.Value, name, place string) reflect.Value {
	found := -1
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if field.IsExported() && (field.Name == name || found < 0 && strings.EqualFold(field.Name, name)) {
			found = i
		}
	}
	if found < 0 {
		panic(misuse(v.Type().String() + " has no exported field " + name + " in " + place))
	}
	return v.Field(found)
}

func javaName(plain any) string {
	switch plain := plain.(type) {
	case nil:
		return "null"
	case string:
		return "a String"
	case []byte:
		return "a byte[]"
	case []any:
		return fmt.Sprint("a List of ", len(plain))
	case entries:
		return "a Map"
	case failure:
		return "a GoError"
	case opaque:
		return "a handle of " + plain[1].(string)
	case javaFunc:
		return "a HostFunction"
	}
	return describe(plain)
}
