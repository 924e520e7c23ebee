package main

import (
	"bytes"
	"fmt"
	"html"
	"maps"
	"math"
	"math/big"
	"slices"
	"sort"
	"strings"
	"unicode"
)

func main() {
	long := strings.Repeat("abcab", 40) + "needle"
	fmt.Println(strings.Index(long, "bneedle"), strings.Count(long, "a"), strings.IndexByte(long, 'z'))
	fmt.Println(bytes.Index([]byte(long), []byte("needle")), bytes.Compare(nil, []byte{0}), bytes.Equal(nil, []byte{}))
	var b strings.Builder
	b.Grow(10)
	b.WriteString("built")
	fmt.Println(b.String(), b.Cap(), bytes.Join(nil, nil) == nil, bytes.Join([][]byte{nil, nil}, nil) == nil)
	fmt.Println(unicode.Categories["Lu"] == unicode.Upper, unicode.In('ж', unicode.Scripts["Cyrillic"]), html.UnescapeString("&eacute;"))

	numbers := []int{5, 2, 8, 1}
	sort.Slice(numbers, func(i, j int) bool { return numbers[i] < numbers[j] })
	numbers = append(make([]int, 0, 10), numbers...)
	fmt.Println(slices.Insert(numbers, 1, numbers[2:]...), maps.Clone(map[int]int{1: 2}), maps.Clone(map[int]int(nil)) == nil)

	for _, x := range []float64{-2.5, 0.1, 7.25, 1e10} {
		fmt.Println(math.Exp(x), math.Log(x), math.Trunc(x), math.Hypot(x, 3), math.Max(x, 0), math.Gamma(x), math.Sin(x), math.Pow(1.5, x))
	}
	fmt.Println(new(big.Int).Exp(big.NewInt(7), big.NewInt(500), new(big.Int).Lsh(big.NewInt(3), 200)))
}
