package flag

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"time"
)

// A Value holds a flag. If it has a method IsBoolFlag that returns true, -name means -name=true.
type Value interface {
	String() string
	Set(string) error
}

// A Getter is a Value that gives out its contents, as those of this package do, but for Func's.
type Getter interface {
	Value
	Get() any
}

func isSwitch(value Value) bool {
	b, ok := value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

type (
	boolValue     bool
	durationValue time.Duration
	float64Value  float64
	intValue      int
	int64Value    int64
	stringValue   string
	uintValue     uint
	uint64Value   uint64
)

func (v *boolValue) Get() any     { return bool(*v) }
func (v *durationValue) Get() any { return time.Duration(*v) }
func (v *float64Value) Get() any  { return float64(*v) }
func (v *intValue) Get() any      { return int(*v) }
func (v *int64Value) Get() any    { return int64(*v) }
func (v *stringValue) Get() any   { return string(*v) }
func (v *uintValue) Get() any     { return uint(*v) }
func (v *uint64Value) Get() any   { return uint64(*v) }

func (v *boolValue) String() string     { return fmt.Sprint(v.Get()) }
func (v *durationValue) String() string { return fmt.Sprint(v.Get()) }
func (v *float64Value) String() string  { return fmt.Sprint(v.Get()) }
func (v *intValue) String() string      { return fmt.Sprint(v.Get()) }
func (v *int64Value) String() string    { return fmt.Sprint(v.Get()) }
func (v *stringValue) String() string   { return fmt.Sprint(v.Get()) }
func (v *uintValue) String() string     { return fmt.Sprint(v.Get()) }
func (v *uint64Value) String() string   { return fmt.Sprint(v.Get()) }

func (v *boolValue) IsBoolFlag() bool { return true }

func (v *stringValue) Set(s string) error {
	*v = stringValue(s)
	return nil
}

func (v *boolValue) Set(s string) error {
	b, err := strconv.ParseBool(s)
	*v = boolValue(b)
	return brief(err)
}

func (v *durationValue) Set(s string) error {
	n, err := time.ParseDuration(s)
	*v = durationValue(n)
	return brief(err)
}

func (v *float64Value) Set(s string) error {
	n, err := strconv.ParseFloat(s, 64)
	*v = float64Value(n)
	return brief(err)
}

func (v *intValue) Set(s string) error {
	n, err := strconv.ParseInt(s, 0, 64)
	*v = intValue(n)
	return brief(err)
}

func (v *int64Value) Set(s string) error {
	n, err := strconv.ParseInt(s, 0, 64)
	*v = int64Value(n)
	return brief(err)
}

func (v *uintValue) Set(s string) error {
	n, err := strconv.ParseUint(s, 0, 64)
	*v = uintValue(n)
	return brief(err)
}

func (v *uint64Value) Set(s string) error {
	n, err := strconv.ParseUint(s, 0, 64)
	*v = uint64Value(n)
	return brief(err)
}

// brief leaves out the text that failed, which the message about the flag will quote.
func brief(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, strconv.ErrRange):
		return errors.New("value out of range")
	}
	return errors.New("parse error")
}

type funcValue func(string) error

func (v funcValue) Set(s string) error { return v(s) }
func (v funcValue) String() string     { return "" }

type boolFuncValue struct{ funcValue }

func (boolFuncValue) IsBoolFlag() bool { return true }

type textValue struct{ target encoding.TextUnmarshaler }

func newTextValue(target encoding.TextUnmarshaler, initial encoding.TextMarshaler) textValue {
	if reflect.TypeOf(target).Kind() != reflect.Pointer {
		panic("variable value type must be a pointer")
	}
	variable, value := reflect.ValueOf(target).Elem(), reflect.Indirect(reflect.ValueOf(initial))
	if have, want := value.Type(), variable.Type(); have != want {
		panic("default type does not match variable type: " + have.String() + " != " + want.String())
	}
	variable.Set(value)
	return textValue{target}
}

func (v textValue) Set(s string) error { return v.target.UnmarshalText([]byte(s)) }
func (v textValue) Get() any           { return v.target }

func (v textValue) String() string {
	if m, ok := v.target.(encoding.TextMarshaler); ok {
		if text, err := m.MarshalText(); err == nil {
			return string(text)
		}
	}
	return ""
}
