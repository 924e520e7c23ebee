package regexp

import (
	"internal/ucd"
	"slices"
	"unicode"
)

// A runeSet is a list of spans. It is tidy when they ascend and do not touch.
type runeSet []span

// A span is the runes from low to high as one number, which sorts by low.
type span int64

func spanOf(low, high rune) span { return span(low)<<32 | span(high) }
func (s span) low() rune         { return rune(s >> 32) }
func (s span) high() rune        { return rune(s) }

// setOf reads pairs of bytes, each the ends of a span.
func setOf(ends string) (set runeSet) {
	for ; ends != ""; ends = ends[2:] {
		set = append(set, spanOf(rune(ends[0]), rune(ends[1])))
	}
	return set
}

// tidied reuses the set's memory.
func (set runeSet) tidied() runeSet {
	slices.Sort(set)
	tidy := set[:0]
	for _, next := range set {
		if last := len(tidy) - 1; last >= 0 && next.low() <= tidy[last].high()+1 {
			tidy[last] = spanOf(tidy[last].low(), max(tidy[last].high(), next.high()))
		} else {
			tidy = append(tidy, next)
		}
	}
	return tidy
}

func (set runeSet) complement() (others runeSet) {
	next := rune(0)
	for _, members := range set.tidied() {
		if members.low() > next {
			others = append(others, spanOf(next, members.low()-1))
		}
		next = members.high() + 1
	}
	if next <= unicode.MaxRune {
		others = append(others, spanOf(next, unicode.MaxRune))
	}
	return others
}

// folded adds every rune that equals a member when case is ignored.
func (set runeSet) folded() runeSet {
	set = set.tidied()
	unread := set
	for ranges := ucd.Cased; ranges != "" && len(unread) > 0; {
		var low, high, stride uint32
		low, high, stride, ranges = ucd.NextRange(ranges)
		for r := rune(low); r <= rune(high); r += rune(stride) {
			for len(unread) > 0 && unread[0].high() < r {
				unread = unread[1:]
			}
			if len(unread) > 0 && unread[0].low() <= r {
				set = set.withOtherCases(r, unread[0])
			}
		}
	}
	return set
}

func (set runeSet) withOtherCases(r rune, present span) runeSet {
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		if other < present.low() || other > present.high() {
			set = append(set, spanOf(other, other))
		}
	}
	return set
}
