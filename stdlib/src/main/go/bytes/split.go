package bytes

import (
	"internal/rawtext"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A piece has no spare capacity, so that appending to it cannot overwrite the next. The last of a
// Split is just the rest of s, and has its capacity.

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
	return partsOf(s, strings.SplitN(view(s), view(sep), n), len(sep), endsInRest(s, sep, n))
}

func SplitAfterN(s, sep []byte, n int) [][]byte {
	return partsOf(s, strings.SplitAfterN(view(s), view(sep), n), 0, endsInRest(s, sep, n))
}

func SplitSeq(s, sep []byte) iter.Seq[[]byte] {
	return eachPartOf(s, strings.SplitSeq(view(s), view(sep)), len(sep))
}

func SplitAfterSeq(s, sep []byte) iter.Seq[[]byte] {
	return eachPartOf(s, strings.SplitAfterSeq(view(s), view(sep)), 0)
}

func Lines(s []byte) iter.Seq[[]byte] { return eachPartOf(s, strings.Lines(view(s)), 0) }

// endsInRest is false only where Go, splitting into runes, runs out of them before it has as many pieces as it allowed for.
func endsInRest(s, sep []byte, n int) bool {
	if n < 0 || n > len(s) {
		n = len(s)
	}
	return len(sep) > 0 || utf8.RuneCount(s) >= n
}

// partsOf gives the parts of s that match pieces of its view, which lie `gap` bytes apart.
func partsOf(s []byte, pieces []string, gap int, lastIsRest bool) [][]byte {
	if pieces == nil {
		return nil
	}
	parts := make([][]byte, len(pieces))
	start := 0
	for i, piece := range pieces {
		end := start + len(piece)
		if parts[i] = s[start:end:end]; lastIsRest && i == len(pieces)-1 {
			parts[i] = s[start:]
		}
		start = end + gap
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

func Fields(s []byte) [][]byte            { return wordsOf(s, strings.Fields(view(s))) }
func FieldsSeq(s []byte) iter.Seq[[]byte] { return FieldsFuncSeq(s, unicode.IsSpace) }

func FieldsFunc(s []byte, f func(rune) bool) [][]byte {
	return wordsOf(s, strings.FieldsFunc(view(s), f))
}

func wordsOf(s []byte, pieces []string) [][]byte {
	words := make([][]byte, len(pieces))
	for i, piece := range pieces {
		words[i] = rawtext.Part(s, piece)
	}
	return words
}

func FieldsFuncSeq(s []byte, f func(rune) bool) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		strings.FieldsFuncSeq(view(s), f)(func(piece string) bool { return yield(rawtext.Part(s, piece)) })
	}
}
