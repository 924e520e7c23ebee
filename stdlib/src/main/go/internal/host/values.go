package host

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A valueWriter writes as %+v does, but quotes strings and follows pointers at any depth. It gives
// up soon after maxShown bytes.
type valueWriter struct {
	strings.Builder
	open []reflect.Value // the pointers and maps that lead to the value being written
}

func (w *valueWriter) full() bool { return w.Len() > maxShown }

func (w *valueWriter) write(v reflect.Value) {
	switch kind := v.Kind(); {
	case w.full():
	case kind == reflect.Invalid:
		w.WriteString("<nil>")
	case kind == reflect.Interface:
		w.write(v.Elem())
	case describesItself(v):
		fmt.Fprintf(w, "%+v", v.Interface())
	case kind == reflect.String:
		w.WriteString(strconv.Quote(v.String()[:min(v.Len(), maxShown)]))
	case kind == reflect.Func && !v.IsNil():
		w.WriteString("func")
	case kind == reflect.Struct:
		w.list("{", "}", v.NumField(), func(i int) {
			w.WriteString(v.Type().Field(i).Name + ":")
			w.write(v.Field(i))
		})
	case kind == reflect.Slice, kind == reflect.Array:
		w.list("[", "]", v.Len(), func(i int) { w.write(v.Index(i)) })
	case kind == reflect.Map, kind == reflect.Pointer && !v.IsNil():
		w.follow(v)
	default:
		fmt.Fprintf(w, "%+v", v)
	}
}

func (w *valueWriter) follow(v reflect.Value) {
	for _, outer := range w.open {
		if outer.Type() == v.Type() && outer.Pointer() == v.Pointer() {
			w.WriteString("<cycle>")
			return
		}
	}
	w.open = append(w.open, v)
	if v.Kind() == reflect.Pointer {
		w.WriteString("&")
		w.write(v.Elem())
	} else {
		w.entries(v)
	}
	w.open = w.open[:len(w.open)-1]
}

func (w *valueWriter) entries(m reflect.Value) {
	var all [][2]reflect.Value
	for entry := m.MapRange(); entry.Next(); {
		all = append(all, [2]reflect.Value{entry.Key(), entry.Value()})
	}
	slices.SortFunc(all, func(a, b [2]reflect.Value) int { return compareKeys(a[0], b[0]) })
	w.list("map[", "]", len(all), func(i int) {
		w.write(all[i][0])
		w.WriteString(":")
		w.write(all[i][1])
	})
}

func (w *valueWriter) list(start, end string, count int, item func(int)) {
	w.WriteString(start)
	for i := 0; i < count && !w.full(); i++ {
		if i > 0 {
			w.WriteString(" ")
		}
		item(i)
	}
	w.WriteString(end)
}

func describesItself(v reflect.Value) bool {
	if v.CanInterface() {
		switch v.Interface().(type) {
		case error, fmt.Stringer, fmt.Formatter:
			return true
		}
	}
	return false
}

func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.CanFloat():
		return cmp.Compare(a.Float(), b.Float())
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
