package strings

import (
	"unicode"
	"unicode/utf8"
)

// TrimSpace gives s without white space at either end.
func TrimSpace(s string) string {
	start := skip(s, 0, true)
	if end := len(s); end > start && s[end-1] > ' ' && s[end-1] < utf8.RuneSelf {
		return s[start:]
	}
	return TrimRightFunc(s[start:], unicode.IsSpace)
}

// Trim gives s without the runes of cutset at either end.
func Trim(s, cutset string) string { return TrimLeft(TrimRight(s, cutset), cutset) }

// TrimLeft is Trim at the start only.
func TrimLeft(s, cutset string) string {
	return TrimLeftFunc(s, func(r rune) bool { return ContainsRune(cutset, r) })
}

// TrimRight is Trim at the end only.
func TrimRight(s, cutset string) string {
	return TrimRightFunc(s, func(r rune) bool { return ContainsRune(cutset, r) })
}

// TrimFunc gives s without the runes at either end for which f holds.
func TrimFunc(s string, f func(rune) bool) string { return TrimRightFunc(TrimLeftFunc(s, f), f) }

// TrimLeftFunc is TrimFunc at the start only.
func TrimLeftFunc(s string, f func(rune) bool) string {
	for at, r := range s {
		if !f(r) {
			return s[at:]
		}
	}
	return ""
}

// TrimRightFunc is TrimFunc at the end only.
func TrimRightFunc(s string, f func(rune) bool) string {
	for s != "" {
		r, width := utf8.DecodeLastRuneInString(s)
		if !f(r) {
			break
		}
		s = s[:len(s)-width]
	}
	return s
}

// CutPrefix gives s without prefix, and reports whether it was there.
func CutPrefix(s, prefix string) (after string, found bool) {
	if HasPrefix(s, prefix) {
		return s[len(prefix):], true
	}
	return s, false
}

// CutSuffix gives s without suffix, and reports whether it was there.
func CutSuffix(s, suffix string) (before string, found bool) {
	if HasSuffix(s, suffix) {
		return s[:len(s)-len(suffix)], true
	}
	return s, false
}

// TrimPrefix gives s without prefix, if it is there.
func TrimPrefix(s, prefix string) string {
	s, _ = CutPrefix(s, prefix)
	return s
}

// TrimSuffix gives s without suffix, if it is there.
func TrimSuffix(s, suffix string) string {
	s, _ = CutSuffix(s, suffix)
	return s
}
