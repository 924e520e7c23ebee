// Package csv handles tables in the comma-separated format of RFC 4180.
package csv

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// What a ParseError can wrap.
var (
	ErrBareQuote  = errors.New(`bare " in non-quoted-field`)
	ErrQuote      = errors.New(`extraneous or missing " in quoted-field`)
	ErrFieldCount = errors.New("wrong number of fields")

	// Deprecated: nothing gives it.
	ErrTrailingComma = errors.New("extra delimiter at end of line")
)

var errDelimiter = errors.New("csv: invalid field or comment delimiter")

// ParseError places a fault. Lines and columns count from 1, and columns in bytes.
type ParseError struct {
	StartLine int // of the record
	Line      int
	Column    int
	Err       error
}

func (e *ParseError) Error() string {
	if e.Err == ErrFieldCount {
		return fmt.Sprintf("record on line %d: %v", e.Line, e.Err)
	}
	text := fmt.Sprintf("parse error on line %d, column %d: %v", e.Line, e.Column, e.Err)
	if e.StartLine != e.Line {
		return fmt.Sprintf("record on line %d; %s", e.StartLine, text)
	}
	return text
}

func (e *ParseError) Unwrap() error { return e.Err }

func canDelimit(r rune) bool {
	switch r {
	case 0, '"', '\r', '\n', utf8.RuneError:
		return false
	}
	return utf8.ValidRune(r)
}
