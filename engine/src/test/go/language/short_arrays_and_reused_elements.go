// Short arrays that overlap or are keys, appends over earlier elements, and every start of a rune.
package main

import (
	"fmt"
	"unicode/utf8"
)

type point struct{ x, y int }

type segment struct {
	ends [2]point
	name string
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func arrays() {
	s := []int8{1, -2, 3, -4, 5}
	*(*[3]int8)(s[1:]) = *(*[3]int8)(s)
	fmt.Println(s)
	*(*[4]int8)(s) = *(*[4]int8)(s[1:])
	names := [2]string{"a", "b"}
	other := names
	other[0], names = names[1], [2]string{names[1], names[0]}
	fmt.Println(s, names, other)
	var none *[2]float32
	try(func() { *none = [2]float32{1, 2} })
	try(func() { fmt.Println(*none) })

	text := []byte("0123456789abcdef0123456789abcdef")
	seen := map[[12]byte]int{}
	for i := range 20 {
		seen[[12]byte(text[i:])]++
	}
	pairs := [][2][2]byte{{{1, 2}, {3, 4}}, {{1, 2}, {3, 5}}, {{1, 2}, {3, 4}}}
	fmt.Println(len(seen), seen[[12]byte(text[2:])], *(*[16]byte)(text) == *(*[16]byte)(text[16:]))
	fmt.Println(pairs[0] == pairs[1], pairs[0] == pairs[2], pairs[0][0] == pairs[1][0])
}

func appends() {
	points := append(make([]point, 0, 2), point{1, 2})
	first := &points[0]
	points = append(points[:0], point{3, 4})
	points = append(points, point{first.y, first.x})
	fmt.Println(*first, points)

	segments := []segment{{name: "old"}}
	end := &segments[0].ends[1]
	segments = append(segments[:0], segment{[2]point{{5, 6}, {7, 8}}, "new"})
	rows := make([][2]int, 3)[1:2]
	rows = append(append(rows, [2]int{1, 2}), rows[0])
	fmt.Println(*end, segments, rows)

	shared := &point{1, 2}
	var pointers []*point
	pointers = append(pointers, shared)
	pointers[0].x = 9
	fmt.Println(shared.x)
}

func runes() {
	sum, invalid := 0, 0
	for first := 0x7f; first < 0x100; first++ {
		for _, rest := range []string{"", "\x80", "\x80\x80", "\x9f\xbf", "\xa0\x80a", "\xbfa", "a\x80", "\x90\x80\x80"} {
			for at, r := range string([]byte{byte(first)}) + rest {
				sum = (sum*31 + at + int(r)) % 1000003
				if r == utf8.RuneError {
					invalid++
				}
			}
		}
	}
	fmt.Println(sum, invalid)
}

func main() {
	arrays()
	appends()
	runes()
}
