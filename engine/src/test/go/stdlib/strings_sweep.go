// Packages strings, bytes and utf8 on every pair of some awkward texts, as a checksum per function.
package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var sums = map[string]uint32{}

func add(name string, results ...any) {
	for _, c := range []byte(fmt.Sprintf("%q", results)) {
		sums[name] = sums[name]*31 + uint32(c)
	}
}

func two[A, B any](a A, b B) []any           { return []any{a, b} }
func three[A, B, C any](a A, b B, c C) []any { return []any{a, b, c} }

var texts = []string{
	"", "a", "aa", "aaa", "A", ",", "a,b,", ",,a", " a\tb \u00a0c\n", "\n\nx\r\n", "ǆ_é x.y'z", "K\u212a", "kk",
	"\xff", "a\xc3", "\xed\xa0\x80", "\xf0\x9f\x98", "\xe0\x80", "é\xa9\ufffd😀", "\ufffd", "İı", "\u3000\u0085x\xe2\u2028 \u00a0",
}

func main() {
	for _, s := range texts {
		single(s)
		for _, t := range texts {
			pair(s, t)
			bytePair([]byte(s), []byte(t))
		}
	}
	long := strings.Repeat("a", 300)
	for _, s := range []string{long, "b" + long, long + "b", long + "b" + long} {
		for _, t := range []string{long[:40] + "b", long[:20] + "b" + long[:20], "b" + long[:40]} {
			add("long", strings.Index(s, t), strings.LastIndex(s, t))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		fmt.Println(name, sums[name])
	}
}

func single(s string) {
	b := []byte(s)
	add("Fields", strings.Fields(s), slices.Collect(strings.FieldsSeq(s)), strings.FieldsFunc(s, unicode.IsLetter))
	add("bytes.Fields", bytes.Fields(b), slices.Collect(bytes.FieldsSeq(b)), bytes.FieldsFunc(b, unicode.IsLetter))
	add("Lines", slices.Collect(strings.Lines(s)), slices.Collect(bytes.Lines(b)))
	add("case", strings.ToUpper(s), strings.ToLower(s), strings.ToTitle(s), strings.Title(s), bytes.ToUpper(b))
	add("special", strings.ToUpperSpecial(unicode.TurkishCase, s), bytes.ToLowerSpecial(unicode.TurkishCase, b))
	add("TrimSpace", strings.TrimSpace(s), bytes.TrimSpace(b), bytes.TrimSpace(b) == nil)
	add("Func", strings.TrimFunc(s, unicode.IsLower), strings.IndexFunc(s, unicode.IsSpace), strings.LastIndexFunc(s, unicode.IsLetter))
	add("ToValidUTF8", strings.ToValidUTF8(s, "?"), bytes.ToValidUTF8(b, nil))
	add("Repeat", strings.Repeat(s, 5), bytes.Repeat(b, 0), bytes.Runes(b))
	for _, r := range []rune{'a', 'é', utf8.RuneError, -1, 0xd800, '😀'} {
		add("rune", strings.IndexRune(s, r), strings.LastIndexByte(s, byte(r)), utf8.AppendRune(nil, r), utf8.RuneLen(r))
	}
	for i := range len(s) + 1 {
		add("Decode", two(utf8.DecodeRuneInString(s[i:])), two(utf8.DecodeLastRune(b[:i])))
		add("Valid", utf8.FullRune(b[i:]), utf8.FullRuneInString(s[:i]), utf8.ValidString(s[:i]), utf8.RuneCount(b[i:]))
	}
}

func pair(s, t string) {
	add("Index", strings.Index(s, t), strings.LastIndex(s, t), strings.Count(s, t), three(strings.Cut(s, t)))
	add("Any", strings.IndexAny(s, t), strings.LastIndexAny(s, t))
	add("Compare", strings.Compare(s, t), strings.EqualFold(s, t), strings.HasPrefix(s, t), strings.HasSuffix(s, t))
	add("Trim", strings.Trim(s, t), strings.TrimLeft(s, t), strings.TrimRight(s, t), strings.TrimSuffix(s, t))
	add("Seq", slices.Collect(strings.SplitSeq(s, t)), slices.Collect(strings.SplitAfterSeq(s, t)))
	add("Join", strings.Join([]string{s, "", s}, t))
	add("Replacer", strings.NewReplacer("aa", "1", t, "2", "a", "3").Replace(s))
	for n := -1; n < 3; n++ {
		add("SplitN", strings.SplitN(s, t, n), strings.SplitAfterN(s, t, n))
		add("Replace", strings.Replace(s, t, "<>", n))
	}
}

func bytePair(s, t []byte) {
	add("bytes.Cut", three(bytes.Cut(s, t)), two(bytes.CutPrefix(s, t)), two(bytes.CutSuffix(s, t)))
	add("bytes.Split", bytes.Split(s, t), bytes.SplitAfterN(s, t, 2), slices.Collect(bytes.SplitSeq(s, t)))
	add("bytes.Trim", bytes.Trim(s, string(t)), bytes.TrimRight(s, string(t)))
	add("bytes.Replace", bytes.ReplaceAll(s, t, []byte("-")), bytes.Join([][]byte{s, nil}, t))
}
