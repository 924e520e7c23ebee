package maphash

import (
	"math"
	"reflect"
)

// Concurrent maps hash every key here. Go's portable version spells out the type of each part of
// a value, and unlike the one that Go usually builds it fails on a nil interface.

func comparableHash[T comparable](v T, seed Seed) uint64 {
	var h uint64
	switch key := any(v).(type) {
	case string:
		h = foldText(seed.s, key)
	case int:
		h = fold(seed.s, uint64(key))
	default:
		h = foldValue(seed.s, reflect.ValueOf(key))
	}
	return fold(h, seed.s)
}

// A state of zero would mean a Hash that has no seed yet.
func writeComparable[T comparable](h *Hash, v T) {
	h.initSeed()
	h.state.s = max(comparableHash(v, h.state), 1)
}

// fold lets every bit of the word reach every bit of the result.
func fold(h, word uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h = (h ^ word) * odd
	h = (h ^ h>>32) * odd
	return h ^ h>>32
}

func foldText(h uint64, text string) uint64 {
	var word uint64
	for i := range len(text) {
		if word = word<<8 | uint64(text[i]); i%8 == 7 {
			h = fold(h, word)
		}
	}
	return fold(fold(h, word), uint64(len(text)))
}

// The two zeros are equal, and no two NaNs are.
func foldFloat(h uint64, f float64) uint64 {
	switch {
	case f == 0:
		return fold(h, 0)
	case f != f:
		return fold(h, randUint64())
	}
	return fold(h, math.Float64bits(f))
}

func foldValue(h uint64, v reflect.Value) uint64 {
	switch kind := v.Kind(); {
	case v.CanInt():
		return fold(h, uint64(v.Int()))
	case v.CanUint():
		return fold(h, v.Uint())
	case v.CanFloat():
		return foldFloat(h, v.Float())
	case v.CanComplex():
		return foldFloat(foldFloat(h, real(v.Complex())), imag(v.Complex()))
	case kind == reflect.String:
		return foldText(h, v.String())
	case kind == reflect.Pointer || kind == reflect.Chan || kind == reflect.UnsafePointer:
		return fold(h, uint64(v.Pointer()))
	case kind == reflect.Interface:
		return foldValue(h, v.Elem())
	case kind == reflect.Bool && v.Bool():
		return fold(h, 1)
	case kind == reflect.Bool || kind == reflect.Invalid:
		return fold(h, 0)
	case kind == reflect.Array:
		for i := range v.Len() {
			h = foldValue(h, v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() || v.Type().Field(i).Name != "_" {
				h = foldValue(h, field)
			}
		}
	default:
		// A map raises the runtime's own error for a key that cannot be hashed.
		_ = map[any]bool{reflect.Zero(v.Type()).Interface(): true}
	}
	return h
}
