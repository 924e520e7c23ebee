//gmpgo:natives text.StringsNatives

package strings

import (
	"internal/rawtext"
	"unicode"
	"unicode/utf8"
)

// swapASCIICase moves the 26 letters from `first` on to their other case. It gives "" if s has a
// byte outside ASCII.
func swapASCIICase(s string, first byte) string

// Join gives elems with sep between them.
func Join(elems []string, sep string) string

// Clone gives a copy of s that keeps no larger string alive.
func Clone(s string) string { return rawtext.View([]byte(s)) }

// Repeat gives count copies of s.
func Repeat(s string, count int) string {
	if count < 0 {
		panic("strings: negative Repeat count")
	}
	if count > 0 && len(s) > (1<<63-1)/count {
		panic("strings: Repeat output length overflow")
	}
	text := make([]byte, len(s)*count)
	for filled := copy(text, s); filled < len(text); filled *= 2 {
		copy(text[filled:], text[:filled])
	}
	return rawtext.View(text)
}

// ReplaceAll gives s with new for each old. An empty old is found around every rune.
func ReplaceAll(s, old, new string) string { return Replace(s, old, new, -1) }

// Replace is ReplaceAll for only the first n, unless n is negative.
func Replace(s, old, new string, n int) string {
	if found := Count(s, old); n < 0 || found < n {
		n = found
	}
	if n == 0 {
		return s
	}
	var b Builder
	b.Grow(len(s) + n*(len(new)-len(old)))
	start := 0
	for i := range n {
		end, next := 0, 0
		if old != "" || i > 0 {
			end, next = endOfPiece(s, old, false, start)
		}
		b.WriteString(s[start:end])
		b.WriteString(new)
		start = min(next, len(s))
	}
	b.WriteString(s[start:])
	return b.String()
}

// Map gives s with each rune replaced by what mapping gives, or dropped if that is negative.
func Map(mapping func(rune) rune, s string) string {
	var b Builder
	b.Grow(len(s))
	for _, r := range s {
		if r = mapping(r); r >= 0 {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// ToUpper gives s in upper case.
func ToUpper(s string) string {
	if upper := swapASCIICase(s, 'a'); upper != "" {
		return upper
	}
	return Map(unicode.ToUpper, s)
}

// ToLower gives s in lower case.
func ToLower(s string) string {
	if lower := swapASCIICase(s, 'A'); lower != "" {
		return lower
	}
	return Map(unicode.ToLower, s)
}

// ToTitle gives s with every letter in title case.
func ToTitle(s string) string { return Map(unicode.ToTitle, s) }

// ToUpperSpecial is ToUpper by the rules of one language.
func ToUpperSpecial(c unicode.SpecialCase, s string) string { return Map(c.ToUpper, s) }

// ToLowerSpecial is ToLower by the rules of one language.
func ToLowerSpecial(c unicode.SpecialCase, s string) string { return Map(c.ToLower, s) }

// ToTitleSpecial is ToTitle by the rules of one language.
func ToTitleSpecial(c unicode.SpecialCase, s string) string { return Map(c.ToTitle, s) }

// Title gives s with the first letter of each word in title case.
//
// Deprecated: punctuation outside ASCII does not end a word.
func Title(s string) string {
	inWord := false
	return Map(func(r rune) rune {
		mapped := r
		if !inWord {
			mapped = unicode.ToTitle(r)
		}
		inWord = r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && !unicode.IsSpace(r)
		return mapped
	}, s)
}

// ToValidUTF8 gives s with replacement for each run of bad bytes.
func ToValidUTF8(s, replacement string) string {
	var b Builder
	for wasBad := false; s != ""; {
		r, width := utf8.DecodeRuneInString(s)
		isBad := r == utf8.RuneError && width == 1
		if !isBad {
			b.WriteRune(r)
		} else if !wasBad {
			b.WriteString(replacement)
		}
		s, wasBad = s[width:], isBad
	}
	return b.String()
}
