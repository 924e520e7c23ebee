package abi

import "unsafe"

// Every value is on the heap here, so there is no escape analysis to steer.

func NoEscape(p unsafe.Pointer) unsafe.Pointer { return p }
func Escape[T any](x T) T                      { return x }
func EscapeNonString[T any](v T)               {}
