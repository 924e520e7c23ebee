package slog

import (
	"fmt"
	"slices"
	"time"
)

// Kind says which of its accessors a Value has.
type Kind int

const (
	KindAny Kind = iota
	KindBool
	KindDuration
	KindFloat64
	KindInt64
	KindString
	KindTime
	KindUint64
	KindGroup
	KindLogValuer
)

func (k Kind) String() string {
	if k < KindAny || k > KindLogValuer {
		return "<unknown slog.Kind>"
	}
	return [...]string{"Any", "Bool", "Duration", "Float64", "Int64", "String", "Time", "Uint64", "Group", "LogValuer"}[k]
}

// Value is any Go value, with numbers widened to 64 bits. Its zero value is nil.
type Value struct {
	kind    Kind
	content any
}

// LogValuer is a value that stands for another in logs, which is worked out only if it is logged.
type LogValuer interface {
	LogValue() Value
}

func BoolValue(v bool) Value              { return Value{KindBool, v} }
func DurationValue(v time.Duration) Value { return Value{KindDuration, v} }
func Float64Value(v float64) Value        { return Value{KindFloat64, v} }
func IntValue(v int) Value                { return Value{KindInt64, int64(v)} }
func Int64Value(v int64) Value            { return Value{KindInt64, v} }
func StringValue(value string) Value      { return Value{KindString, value} }
func TimeValue(v time.Time) Value         { return Value{KindTime, v.Round(0)} }
func Uint64Value(v uint64) Value          { return Value{KindUint64, v} }

// GroupValue drops those of as that are empty groups.
func GroupValue(as ...Attr) Value {
	if slices.ContainsFunc(as, Attr.isEmptyGroup) {
		as = slices.DeleteFunc(slices.Clone(as), Attr.isEmptyGroup)
	}
	return Value{KindGroup, as}
}

// AnyValue gives v the Kind of its type, if that is predeclared, a Duration, a Time or a slice of Attrs.
func AnyValue(v any) Value {
	switch v := v.(type) {
	case string:
		return StringValue(v)
	case int:
		return IntValue(v)
	case bool:
		return BoolValue(v)
	case int8:
		return IntValue(int(v))
	case int16:
		return IntValue(int(v))
	case int32:
		return IntValue(int(v))
	case int64:
		return Int64Value(v)
	case uint:
		return Uint64Value(uint64(v))
	case uint8:
		return Uint64Value(uint64(v))
	case uint16:
		return Uint64Value(uint64(v))
	case uint32:
		return Uint64Value(uint64(v))
	case uint64:
		return Uint64Value(v)
	case uintptr:
		return Uint64Value(uint64(v))
	case float32:
		return Float64Value(float64(v))
	case float64:
		return Float64Value(v)
	case time.Duration:
		return DurationValue(v)
	case time.Time:
		return TimeValue(v)
	case []Attr:
		return GroupValue(v...)
	case Value:
		return v
	case LogValuer:
		return Value{KindLogValuer, v}
	}
	return Value{KindAny, v}
}

func (v Value) Kind() Kind { return v.kind }
func (v Value) Any() any   { return v.content }

func (v Value) as(kind Kind) any {
	if v.kind != kind {
		panic(fmt.Sprintf("Value kind is %s, not %s", v.kind, kind))
	}
	return v.content
}

func (v Value) Bool() bool              { return v.as(KindBool).(bool) }
func (v Value) Duration() time.Duration { return v.as(KindDuration).(time.Duration) }
func (v Value) Float64() float64        { return v.as(KindFloat64).(float64) }
func (v Value) Group() []Attr           { return v.as(KindGroup).([]Attr) }
func (v Value) Int64() int64            { return v.as(KindInt64).(int64) }
func (v Value) LogValuer() LogValuer    { return v.content.(LogValuer) }
func (v Value) Time() time.Time         { return v.as(KindTime).(time.Time) }
func (v Value) Uint64() uint64          { return v.as(KindUint64).(uint64) }

// String gives the text of a Value of any Kind.
func (v Value) String() string {
	if v.kind == KindString {
		return v.content.(string)
	}
	return fmt.Sprint(v.content)
}

func (v Value) Equal(w Value) bool {
	switch {
	case v.kind != w.kind:
		return false
	case v.kind == KindTime:
		return v.Time().Equal(w.Time())
	case v.kind == KindGroup:
		return slices.EqualFunc(v.Group(), w.Group(), Attr.Equal)
	}
	return v.content == w.content
}

// Resolve calls LogValue until the Value is no LogValuer. A panic or an endless chain gives an error.
func (v Value) Resolve() (rv Value) {
	if v.kind != KindLogValuer {
		return v
	}
	defer func() {
		if cause := recover(); cause != nil {
			rv = AnyValue(fmt.Errorf("LogValue panicked\n%v", cause))
		}
	}()
	const maxChain = 100
	rv = v
	for range maxChain {
		if rv = rv.LogValuer().LogValue(); rv.kind != KindLogValuer {
			return rv
		}
	}
	return AnyValue(fmt.Errorf("LogValue called too many times on Value of type %T", v.content))
}
