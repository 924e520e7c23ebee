package host

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// maxShown is the most bytes of one value that a prompt prints.
const maxShown = 4000

// Show returns a function that prints a label and values. types has a line for each static type.
func Show(label, types string) func(...any) {
	return func(values ...any) {
		texts := strings.Split(types, "\n")
		for i, static := range texts {
			texts[i] = shown(values[i], static)
		}
		fmt.Println(label + strings.Join(texts, ", "))
	}
}

// Keep is Show for a host, which gets the values themselves.
func Keep(label, types string) func(...any) {
	return func(values ...any) {
		answer(func() []any { return toPlain(reflect.ValueOf(values), maxDepth).([]any) })
	}
}

func shown(value any, static string) string {
	var w valueWriter
	w.write(reflect.ValueOf(value))
	text := w.String()
	if strings.HasPrefix(static, "untyped ") {
		text = fmt.Sprint(value) // A constant that no type holds comes as its digits.
	}
	if len(text) > maxShown {
		text = strings.ToValidUTF8(text[:maxShown], "") + "…"
	}
	if static == "rune" && unicode.IsPrint(value.(rune)) {
		text += " " + strconv.QuoteRune(value.(rune))
	}
	if value != nil && (static == "any" || static == "interface{}") {
		static += fmt.Sprintf(" holding %T", value)
	}
	return text + " (" + static + ")"
}

// Argument returns the value that the host has sent with the entry.
func Argument[T any]() (value T) {
	name, args := request()
	reflect.ValueOf(&value).Elem().Set(fromPlain(args[0], reflect.TypeFor[T](), name))
	return value
}

// Apply calls f with the values that the host has sent with the entry.
func Apply(f any) {
	answer(func() []any { return callWithRequest(reflect.ValueOf(f)) })
}

// Clear gives a variable its zero value.
func Clear[T any](variable *T) {
	var zero T
	*variable = zero
}

// Method returns the method that the host has named, of the first value that it has sent; or nil.
func Method() any {
	name, args := request()
	if method := reflect.ValueOf(natural(args[0])).MethodByName(name); method.IsValid() {
		return method.Interface()
	}
	return nil
}

// ApplyMethod calls that method with the other values.
func ApplyMethod() {
	answer(func() []any {
		name, args := request()
		return call(reflect.ValueOf(Method()), args[1:], name)
	})
}

// Accepts reports whether f is a function that takes the host's values, past the first skip.
func Accepts(f any, skip int) (ok bool) {
	defer func() { recover() }()
	name, args := request()
	arguments(reflect.TypeOf(f), args[skip:], name)
	return true
}

// Takes reports whether f is a function that can be given so many arguments.
func Takes(f any, count int) bool {
	t := reflect.TypeOf(f)
	return t != nil && t.Kind() == reflect.Func &&
		(count == t.NumIn() || t.IsVariadic() && count >= t.NumIn()-1)
}
