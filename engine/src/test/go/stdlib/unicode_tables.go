// The tables, folds and case mappings of package unicode, as checksums.
package main

import (
	"fmt"
	"maps"
	"slices"
	"unicode"
)

func main() {
	for _, tables := range []map[string]*unicode.RangeTable{
		unicode.Categories, unicode.Scripts, unicode.Properties, unicode.FoldCategory, unicode.FoldScript,
	} {
		var sum uint32
		for _, name := range slices.Sorted(maps.Keys(tables)) {
			for _, r := range tables[name].R16 {
				sum = sum*31 + uint32(r.Lo) + 3*uint32(r.Hi) + 7*uint32(r.Stride)
			}
			for _, r := range tables[name].R32 {
				sum = sum*31 + r.Lo + 3*r.Hi + 7*r.Stride
			}
			sum += uint32(tables[name].LatinOffset + len(name))
		}
		fmt.Println(len(tables), sum)
	}
	var cases, members rune
	for r := rune(-1); r < 0x1ea00; r++ {
		if r == 0x2e00 {
			r = 0x1e800 // on to the last script with cases
		}
		cases = cases*31 + unicode.ToUpper(r) + 3*unicode.ToLower(r) + 5*unicode.ToTitle(r) + 7*unicode.SimpleFold(r)
		if unicode.Is(unicode.Upper, r) {
			members = members*31 + r
		}
	}
	fmt.Println(cases, members, len(unicode.CategoryAliases), unicode.CategoryAliases["digit"], unicode.CaseRanges[0])
}
