// Package json converts between Go values and JSON text (RFC 8259).
//
// Decoding takes two passes. A validator reads the whole value first, so that bad syntax changes
// nothing and the decoder can trust what it reads.
package json

import (
	"errors"
	"reflect"
	"strconv"
)

// Marshaler is a type that writes its own JSON.
type Marshaler interface{ MarshalJSON() ([]byte, error) }

// Unmarshaler is a type that reads its own JSON. It must copy what it keeps of the text.
type Unmarshaler interface{ UnmarshalJSON([]byte) error }

// Number is a JSON number as it was written.
type Number string

func (n Number) String() string            { return string(n) }
func (n Number) Float64() (float64, error) { return strconv.ParseFloat(n.String(), 64) }
func (n Number) Int64() (int64, error)     { return strconv.ParseInt(n.String(), 10, 64) }

// RawMessage is JSON that is already encoded, or not yet decoded.
type RawMessage []byte

func (m RawMessage) MarshalJSON() ([]byte, error) {
	if m == nil {
		m = RawMessage("null")
	}
	return m, nil
}

func (m *RawMessage) UnmarshalJSON(data []byte) error {
	if m == nil {
		return errors.New("json.RawMessage: UnmarshalJSON on nil pointer")
	}
	*m = append((*m)[:0], data...)
	return nil
}

// SyntaxError says that text is not JSON.
type SyntaxError struct {
	msg    string
	Offset int64 // how many bytes had been read
}

func (e *SyntaxError) Error() string { return e.msg }

// UnmarshalTypeError says that a JSON value does not fit its Go variable.
type UnmarshalTypeError struct {
	Value  string // such as "bool", "array" or "number -5"
	Type   reflect.Type
	Offset int64  // how many bytes had been read
	Struct string // the name of the innermost struct type
	Field  string // the path from the outermost struct
}

func (e *UnmarshalTypeError) Error() string {
	target := "value"
	if e.Struct+e.Field != "" {
		target = "struct field " + e.Struct + "." + e.Field
	}
	return "json: cannot unmarshal " + e.Value + " into Go " + target + " of type " + e.Type.String()
}

// InvalidUnmarshalError says that what was given to Unmarshal points to nothing.
type InvalidUnmarshalError struct{ Type reflect.Type }

func (e *InvalidUnmarshalError) Error() string {
	switch {
	case e.Type == nil:
		return "json: Unmarshal(nil)"
	case e.Type.Kind() == reflect.Pointer:
		return "json: Unmarshal(nil " + e.Type.String() + ")"
	}
	return "json: Unmarshal(non-pointer " + e.Type.String() + ")"
}

// UnsupportedTypeError says that a type has no JSON form.
type UnsupportedTypeError struct{ Type reflect.Type }

func (e *UnsupportedTypeError) Error() string { return "json: unsupported type: " + e.Type.String() }

// UnsupportedValueError says that a value, such as NaN, has no JSON form.
type UnsupportedValueError struct {
	Value reflect.Value
	Str   string
}

func (e *UnsupportedValueError) Error() string { return "json: unsupported value: " + e.Str }

// MarshalerError wraps the failure of a MarshalJSON or MarshalText method.
type MarshalerError struct {
	Type   reflect.Type
	Err    error
	isText bool
}

func (e *MarshalerError) Error() string {
	method := "MarshalJSON"
	if e.isText {
		method = "MarshalText"
	}
	return "json: error calling " + method + " for type " + e.Type.String() + ": " + e.Err.Error()
}

func (e *MarshalerError) Unwrap() error { return e.Err }
