// Package keyorder lists a map in the order in which fmt and text/template show it.
package keyorder

import (
	"cmp"
	"reflect"
	"slices"
)

// Entry is a key of a map with its value.
type Entry struct{ Key, Value reflect.Value }

// Entries gives the entries of the map m, sorted by key.
func Entries(m reflect.Value) []*Entry {
	entries := make([]*Entry, 0, m.Len())
	for cursor := m.MapRange(); cursor.Next(); {
		entries = append(entries, &Entry{cursor.Key(), cursor.Value()})
	}
	slices.SortStableFunc(entries, func(a, b *Entry) int { return order(a.Key, b.Key) })
	return entries
}

// order compares two keys of one type. False, nil and NaN come first.
func order(a, b reflect.Value) int {
	switch kind := a.Kind(); {
	case kind == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.CanComplex():
		x, y := a.Complex(), b.Complex()
		return cmp.Or(cmp.Compare(real(x), real(y)), cmp.Compare(imag(x), imag(y)))
	case kind == reflect.Bool:
		return rank(a.Bool()) - rank(b.Bool())
	case kind == reflect.Struct:
		return orderParts(a, b, a.NumField(), reflect.Value.Field)
	case kind == reflect.Array:
		return orderParts(a, b, a.Len(), reflect.Value.Index)
	case kind != reflect.Interface:
		return cmp.Compare(a.Pointer(), b.Pointer())
	case a.IsNil() || b.IsNil():
		return rank(!a.IsNil()) - rank(!b.IsNil())
	}
	a, b = a.Elem(), b.Elem()
	if a.Type() == b.Type() {
		return order(a, b)
	}
	// Go orders types by their place in the binary; any fixed order will do.
	byAddress := order(reflect.ValueOf(a.Type()), reflect.ValueOf(b.Type()))
	return cmp.Or(cmp.Compare(a.Type().String(), b.Type().String()), byAddress)
}

func orderParts(a, b reflect.Value, count int, part func(reflect.Value, int) reflect.Value) int {
	for i := range count {
		if result := order(part(a, i), part(b, i)); result != 0 {
			return result
		}
	}
	return 0
}

func rank(later bool) int {
	if later {
		return 1
	}
	return 0
}
