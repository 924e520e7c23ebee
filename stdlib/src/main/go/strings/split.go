//gmpgo:natives text.WordsNatives

package strings

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

// Cut gives the text on either side of the first sep. If there is none, all of s is before.
func Cut(s, sep string) (before, after string, found bool) {
	at := Index(s, sep)
	if at == -1 {
		return s, "", false
	}
	return s[:at], s[at+len(sep):], true
}

// Split gives the pieces between the separators. An empty sep splits s into its runes.
func Split(s, sep string) []string { return split(s, sep, false, -1) }

// SplitN is Split into at most n pieces, the last being all the rest. A negative n sets no limit.
func SplitN(s, sep string, n int) []string { return split(s, sep, false, n) }

// SplitAfter is Split that leaves each separator on the piece before it.
func SplitAfter(s, sep string) []string { return split(s, sep, true, -1) }

// SplitAfterN is SplitAfter with the limit of SplitN.
func SplitAfterN(s, sep string, n int) []string { return split(s, sep, true, n) }

// SplitSeq yields the pieces of Split.
func SplitSeq(s, sep string) iter.Seq[string] { return pieces(s, sep, false) }

// SplitAfterSeq yields the pieces of SplitAfter.
func SplitAfterSeq(s, sep string) iter.Seq[string] { return pieces(s, sep, true) }

// Lines yields the lines of s, each with its line end.
func Lines(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for s != "" {
			end, next := endOfPiece(s, "\n", true, 0)
			if !yield(s[:end]) {
				return
			}
			s = s[min(next, len(s)):]
		}
	}
}

// endOfPiece gives the end of the piece that starts at an offset, and the start of the next piece,
// which after the last one is beyond the end of s.
func endOfPiece(s, sep string, keepSep bool, start int) (end, next int) {
	if sep == "" {
		_, width := utf8.DecodeRuneInString(s[start:])
		if end = start + width; end < len(s) {
			return end, end
		}
	} else if end = indexFrom(s, sep, start); end != -1 {
		if next = end + len(sep); keepSep {
			end = next
		}
		return end, next
	}
	return len(s), len(s) + 1
}

func split(s, sep string, keepSep bool, limit int) []string {
	if limit == 0 {
		return nil
	}
	count := Count(s, sep) + 1
	if sep == "" {
		count -= 2
	}
	if limit > 0 {
		count = min(count, limit)
	}
	parts := make([]string, count)
	start := 0
	for i := range parts {
		end, next := len(s), 0
		if i < count-1 {
			end, next = endOfPiece(s, sep, keepSep, start)
		}
		parts[i], start = s[start:end], next
	}
	return parts
}

func pieces(s, sep string, keepSep bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start := 0; start <= len(s) && (s != "" || sep != ""); {
			end, next := endOfPiece(s, sep, keepSep, start)
			if !yield(s[start:end]) {
				return
			}
			start = next
		}
	}
}

// Fields gives the words of s, which white space separates.
func Fields(s string) []string

// FieldsFunc gives the non-empty pieces between the runes for which f holds.
func FieldsFunc(s string, f func(rune) bool) []string {
	words := []string{}
	for word := range FieldsFuncSeq(s, f) {
		words = append(words, word)
	}
	return words[:len(words):len(words)]
}

// FieldsSeq yields the words of Fields.
func FieldsSeq(s string) iter.Seq[string] { return FieldsFuncSeq(s, unicode.IsSpace) }

// FieldsFuncSeq yields the pieces of FieldsFunc.
func FieldsFuncSeq(s string, f func(rune) bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, inWord := 0, false
		for at, r := range s {
			separates := f(r)
			if separates && inWord && !yield(s[start:at]) {
				return
			}
			if !inWord {
				start = at
			}
			inWord = !separates
		}
		if inWord {
			yield(s[start:])
		}
	}
}
