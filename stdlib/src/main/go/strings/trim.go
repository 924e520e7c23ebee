//gmpgo:natives text.WordsNatives

package strings

import "unicode/utf8"

// TrimSpace gives s without white space at either end.
func TrimSpace(s string) string

// Trim gives s without the runes of cutset at either end.
func Trim(s, cutset string) string { return TrimLeft(TrimRight(s, cutset), cutset) }

// TrimLeft is Trim at the start only.
func TrimLeft(s, cutset string) string {
	at := 0
	for at < len(s) && s[at] < utf8.RuneSelf && IndexByte(cutset, s[at]) != -1 {
		at++
	}
	if at == len(s) || s[at] < utf8.RuneSelf {
		return s[at:]
	}
	return TrimLeftFunc(s[at:], func(r rune) bool { return ContainsRune(cutset, r) })
}

// TrimRight is Trim at the end only.
func TrimRight(s, cutset string) string {
	end := len(s)
	for end > 0 && s[end-1] < utf8.RuneSelf && IndexByte(cutset, s[end-1]) != -1 {
		end--
	}
	if end == 0 || s[end-1] < utf8.RuneSelf {
		return s[:end]
	}
	return TrimRightFunc(s[:end], func(r rune) bool { return ContainsRune(cutset, r) })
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
