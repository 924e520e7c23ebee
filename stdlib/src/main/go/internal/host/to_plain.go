package host

import (
	"bytes"
	"reflect"
)

// maxDepth ends the walk of a value that contains itself.
const maxDepth = 200

func plainList(values []reflect.Value) []any {
	list := make([]any, len(values))
	for i, v := range values {
		list[i] = toPlain(v, maxDepth)
	}
	return list
}

func toPlain(v reflect.Value, room int) any {
	if room == 0 {
		panic(misuse("a " + v.Type().String() + " contains itself or is nested too deeply to copy"))
	}
	switch v.Kind() {
	case reflect.Chan, reflect.Func, reflect.Interface, reflect.Map, reflect.Pointer:
		if v.IsNil() {
			return nil
		}
	}
	if err, ok := v.Interface().(error); ok {
		return failure(err.Error())
	}
	switch {
	case v.CanInt():
		return v.Int()
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return v.Float()
	}
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.String:
		return v.String()
	case reflect.Interface:
		return toPlain(v.Elem(), room)
	case reflect.Array, reflect.Slice:
		return elements(v, room-1)
	case reflect.Map:
		pairs := entries{}
		for each := v.MapRange(); each.Next(); {
			pairs = append(pairs, toPlain(each.Key(), room-1), toPlain(each.Value(), room-1))
		}
		return pairs
	case reflect.Struct:
		if pairs := fields(v, room-1); len(pairs) > 0 || v.NumField() == 0 {
			return pairs
		}
	}
	return opaque{v.Interface(), v.Type().String()}
}

func elements(v reflect.Value, room int) any {
	if v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 {
		return bytes.Clone(v.Bytes())
	}
	list := make([]any, v.Len())
	for i := range list {
		list[i] = toPlain(v.Index(i), room)
	}
	return list
}

func fields(v reflect.Value, room int) entries {
	pairs := entries{}
	for i := range v.NumField() {
		if field := v.Type().Field(i); field.IsExported() {
			pairs = append(pairs, field.Name, toPlain(v.Field(i), room))
		}
	}
	return pairs
}
