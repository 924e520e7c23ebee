package bytes

import (
	"strings"
	"unicode"
)

func TrimSpace(s []byte) []byte {
	if len(s) > 0 && isVisibleASCII(s[0]) && isVisibleASCII(s[len(s)-1]) {
		return s
	}
	return TrimFunc(s, unicode.IsSpace)
}

func isVisibleASCII(c byte) bool { return c > ' ' && c <= unicode.MaxASCII }

func Trim(s []byte, cutset string) []byte           { return TrimLeft(TrimRight(s, cutset), cutset) }
func TrimFunc(s []byte, f func(r rune) bool) []byte { return TrimRightFunc(TrimLeftFunc(s, f), f) }
func TrimLeft(s []byte, cutset string) []byte       { return tail(s, strings.TrimLeft(view(s), cutset)) }
func TrimRight(s []byte, cutset string) []byte      { return s[:len(strings.TrimRight(view(s), cutset))] }

func TrimLeftFunc(s []byte, f func(r rune) bool) []byte {
	return tail(s, strings.TrimLeftFunc(view(s), f))
}

func TrimRightFunc(s []byte, f func(r rune) bool) []byte {
	return s[:len(strings.TrimRightFunc(view(s), f))]
}

// tail gives as much of the end of s as is left of its view, or nil if nothing is.
func tail(s []byte, left string) []byte {
	if left == "" {
		return nil
	}
	return s[len(s)-len(left):]
}

func TrimPrefix(s, prefix []byte) []byte {
	return s[len(s)-len(strings.TrimPrefix(view(s), view(prefix))):]
}

func TrimSuffix(s, suffix []byte) []byte {
	return s[:len(strings.TrimSuffix(view(s), view(suffix)))]
}

func CutPrefix(s, prefix []byte) (after []byte, found bool) {
	return TrimPrefix(s, prefix), HasPrefix(s, prefix)
}

func CutSuffix(s, suffix []byte) (before []byte, found bool) {
	return TrimSuffix(s, suffix), HasSuffix(s, suffix)
}
