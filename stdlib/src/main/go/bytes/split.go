package bytes

import (
	"iter"
	"strings"
	"unicode"
)

// A piece has no spare capacity, so that appending to it cannot overwrite the next.

func Cut(s, sep []byte) (before, after []byte, found bool) {
	at := Index(s, sep)
	if at == -1 {
		return s, nil, false
	}
	return s[:at], s[at+len(sep):], true
}

func Split(s, sep []byte) [][]byte      { return SplitN(s, sep, -1) }
func SplitAfter(s, sep []byte) [][]byte { return SplitAfterN(s, sep, -1) }

func SplitN(s, sep []byte, n int) [][]byte {
	return partsOf(s, strings.SplitN(view(s), view(sep), n), len(sep))
}

func SplitAfterN(s, sep []byte, n int) [][]byte {
	return partsOf(s, strings.SplitAfterN(view(s), view(sep), n), 0)
}

func SplitSeq(s, sep []byte) iter.Seq[[]byte] {
	return eachPartOf(s, strings.SplitSeq(view(s), view(sep)), len(sep))
}

func SplitAfterSeq(s, sep []byte) iter.Seq[[]byte] {
	return eachPartOf(s, strings.SplitAfterSeq(view(s), view(sep)), 0)
}

func Lines(s []byte) iter.Seq[[]byte] { return eachPartOf(s, strings.Lines(view(s)), 0) }

// partsOf gives the parts of s that match pieces of its view, which lie `gap` bytes apart.
func partsOf(s []byte, pieces []string, gap int) [][]byte {
	if pieces == nil {
		return nil
	}
	parts := make([][]byte, len(pieces))
	start := 0
	for i, piece := range pieces {
		end := start + len(piece)
		parts[i], start = s[start:end:end], end+gap
	}
	return parts
}

func eachPartOf(s []byte, pieces iter.Seq[string], gap int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for piece := range pieces {
			end := start + len(piece)
			if !yield(s[start:end:end]) {
				return
			}
			start = end + gap
		}
	}
}

func Fields(s []byte) [][]byte            { return FieldsFunc(s, unicode.IsSpace) }
func FieldsSeq(s []byte) iter.Seq[[]byte] { return FieldsFuncSeq(s, unicode.IsSpace) }

func FieldsFunc(s []byte, f func(rune) bool) [][]byte {
	words := [][]byte{}
	for word := range FieldsFuncSeq(s, f) {
		words = append(words, word)
	}
	return words[:len(words):len(words)]
}

func FieldsFuncSeq(s []byte, f func(rune) bool) iter.Seq[[]byte] {
	inWord := func(r rune) bool { return !f(r) }
	return func(yield func([]byte) bool) {
		for rest := TrimLeftFunc(s, f); len(rest) > 0; {
			end := len(rest) - len(TrimLeftFunc(rest, inWord))
			if !yield(rest[:end:end]) {
				return
			}
			rest = TrimLeftFunc(rest[end:], f)
		}
	}
}
