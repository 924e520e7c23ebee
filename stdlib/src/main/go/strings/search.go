//gmpgo:natives text.StringsNatives

// Package strings searches, cuts and rewrites UTF-8 text.
package strings

import (
	"unicode"
	"unicode/utf8"
)

// indexFrom is Index that starts at an offset, and counts from the start of s.
func indexFrom(s, substr string, from int) int

// Index gives the offset of the first substr in s, or -1.
func Index(s, substr string) int { return indexFrom(s, substr, 0) }

// LastIndex gives the offset of the last substr in s, or -1.
func LastIndex(s, substr string) int

// IndexByte gives the offset of the first c in s, or -1.
func IndexByte(s string, c byte) int

// LastIndexByte gives the offset of the last c in s, or -1.
func LastIndexByte(s string, c byte) int

// HasPrefix reports whether s begins with prefix.
func HasPrefix(s, prefix string) bool

// HasSuffix reports whether s ends with suffix.
func HasSuffix(s, suffix string) bool

// Compare gives -1, 0 or +1 as a comes before, with or after b.
func Compare(a, b string) int

// IndexRune gives the offset of the first r in s, or -1. A bad byte counts as utf8.RuneError.
func IndexRune(s string, r rune) int {
	switch {
	case !utf8.ValidRune(r):
		return -1
	case r < utf8.RuneSelf:
		return IndexByte(s, byte(r))
	case r == utf8.RuneError:
		return IndexFunc(s, func(c rune) bool { return c == r })
	}
	return Index(s, string(r))
}

// IndexFunc gives the offset of the first rune for which f holds, or -1.
func IndexFunc(s string, f func(rune) bool) int {
	for at, r := range s {
		if f(r) {
			return at
		}
	}
	return -1
}

// LastIndexFunc gives the offset of the last rune for which f holds, or -1.
func LastIndexFunc(s string, f func(rune) bool) int {
	for s != "" {
		r, width := utf8.DecodeLastRuneInString(s)
		if s = s[:len(s)-width]; f(r) {
			return len(s)
		}
	}
	return -1
}

// IndexAny gives the offset of the first rune that is in chars, or -1.
func IndexAny(s, chars string) int {
	for at, r := range s {
		if ContainsRune(chars, r) {
			return at
		}
	}
	return -1
}

// LastIndexAny gives the offset of the last rune that is in chars, or -1.
func LastIndexAny(s, chars string) int {
	return LastIndexFunc(s, func(r rune) bool { return ContainsRune(chars, r) })
}

// Contains reports whether substr is in s.
func Contains(s, substr string) bool { return Index(s, substr) != -1 }

// ContainsRune reports whether r is in s.
func ContainsRune(s string, r rune) bool { return IndexRune(s, r) != -1 }

// ContainsAny reports whether any rune of chars is in s.
func ContainsAny(s, chars string) bool { return IndexAny(s, chars) != -1 }

// ContainsFunc reports whether f holds for any rune of s.
func ContainsFunc(s string, f func(rune) bool) bool { return IndexFunc(s, f) != -1 }

// Count gives how often substr is in s without overlapping. "" is found around every rune.
func Count(s, substr string) int {
	if substr == "" {
		return utf8.RuneCountInString(s) + 1
	}
	return occurrences(s, substr)
}

func occurrences(s, substr string) int

// EqualFold reports whether s and t are equal under Unicode's simple case folding.
func EqualFold(s, t string) bool {
	at := 0
	for _, r := range s {
		if at == len(t) {
			return false
		}
		other, width := rune(t[at]), 1
		if other >= utf8.RuneSelf {
			other, width = utf8.DecodeRuneInString(t[at:])
		}
		if r != other && !foldsTo(r, other) {
			return false
		}
		at += width
	}
	return at == len(t)
}

func foldsTo(r, other rune) bool {
	if r|other < utf8.RuneSelf {
		return unicode.ToLower(r) == unicode.ToLower(other)
	}
	next := unicode.SimpleFold(r)
	for next != r && next != other {
		next = unicode.SimpleFold(next)
	}
	return next == other
}
