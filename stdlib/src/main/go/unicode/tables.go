package unicode

import "internal/ucd"

// RangeTable is a set of code points, as ascending ranges that do not overlap.
type RangeTable struct {
	R16         []Range16
	R32         []Range32 // only what is above 0xFFFF
	LatinOffset int       // how many of R16 end at or below MaxLatin1
}

// Range16 is every Stride-th code point from Lo through Hi.
type Range16 struct{ Lo, Hi, Stride uint16 }

// Range32 is Range16 for larger code points.
type Range32 struct{ Lo, Hi, Stride uint32 }

// Longer names for the common categories.
var (
	Digit  = Nd
	Letter = L
	Lower  = Ll
	Mark   = M
	Number = N
	Other  = C
	Punct  = P
	Space  = Z
	Symbol = S
	Title  = Lt
	Upper  = Lu
)

// The tables behind IsGraphic and, but for the ASCII space, IsPrint.
var (
	GraphicRanges = []*RangeTable{L, M, N, P, S, Zs}
	PrintRanges   = []*RangeTable{L, M, N, P, S}
)

// Is reports whether r is in the table.
func Is(rangeTab *RangeTable, r rune) bool {
	// The ranges of both lists are searched as one.
	low, high := 0, len(rangeTab.R16)+len(rangeTab.R32)
	for low < high {
		middle := (low + high) / 2
		switch first, last, stride := rangeTab.bounds(middle); {
		case r < first:
			high = middle
		case r > last:
			low = middle + 1
		default:
			return (r-first)%stride == 0
		}
	}
	return false
}

func (t *RangeTable) bounds(i int) (first, last, stride rune) {
	if i < len(t.R16) {
		narrow := &t.R16[i]
		return rune(narrow.Lo), rune(narrow.Hi), rune(narrow.Stride)
	}
	wide := &t.R32[i-len(t.R16)]
	return rune(wide.Lo), rune(wide.Hi), rune(wide.Stride)
}

// In reports whether r is in any of the tables.
func In(r rune, ranges ...*RangeTable) bool {
	for _, table := range ranges {
		if Is(table, r) {
			return true
		}
	}
	return false
}

// IsOneOf is In with a slice.
func IsOneOf(ranges []*RangeTable, r rune) bool { return In(r, ranges...) }

func parseTable(ranges string) *RangeTable {
	table := &RangeTable{}
	for ranges != "" {
		var low, high, stride uint32
		low, high, stride, ranges = ucd.NextRange(ranges)
		if high <= MaxLatin1 {
			table.LatinOffset++
		}
		if high <= 0xFFFF {
			table.R16 = append(table.R16, Range16{uint16(low), uint16(high), uint16(stride)})
		} else {
			table.R32 = append(table.R32, Range32{low, high, stride})
		}
	}
	return table
}
