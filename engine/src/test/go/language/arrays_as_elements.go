// Arrays that are elements keep their addresses and are copied as values, short or long.
package main

import (
	"fmt"
	"reflect"
	"slices"
	"sort"
)

type cell struct{ n int }

func pair(n int) [2]int { return [2]int{n, -n} }

func main() {
	edges := [][2]int{{1, 2}, 3: pair(7)}
	second := &edges[1]
	grown := append(edges, pair(4), pair(5))
	second[0] = 9
	grown[0][1] = 8
	fmt.Println(edges, grown, cap(grown), second == &edges[1], second == &edges[1:][0], second == &grown[1])

	grown = append(grown[:1], grown[3])
	grown = append(grown, grown[0])
	copy(grown[1:], grown)
	fmt.Println(grown, grown[:cap(grown)][4:])
	clear(grown[1:2])
	fmt.Println(grown, *(*[2][2]int)(grown[1:]))

	var cube [2][3][4]byte
	for i := range 24 {
		cube[i/12][i/4%3][i%4] = byte(i)
	}
	plane, line := cube[1], cube[1][1][1:3]
	line[0] = 99
	cube[0][0], cube[0][2] = cube[0][2], cube[0][0]
	fmt.Println(cube, plane, cap(line), cube[1] == plane, cube[1][2] == plane[2], cube[1][1:][1])

	grid := make([][2][2]cell, 2, 3)
	corner := &grid[1][1][0]
	grid = append(grid, [2][2]cell{{{1}, {2}}, {{3}}})
	grid[1] = grid[2]
	corner.n *= 10
	moved := append(grid, grid[1])
	corner.n++
	clear(grid[2:])
	fmt.Println(grid, moved)

	names := [][2]string{{"b", "2"}, {"c", "3"}, {"a", "1"}}
	first := &names[0]
	sort.Slice(names, func(i, j int) bool { return names[i][0] < names[j][0] })
	fmt.Println(names, *first, map[[2]string]int{names[1]: 5}[[2]string{"b", "2"}])
	slices.Reverse(names)
	reflect.ValueOf(names).Index(1).Index(1).SetString("two")
	fmt.Println(slices.Insert(names, 1, [2]string{"x"}), reflect.DeepEqual(names, slices.Clone(names)))

	long := make([][2][3000]int, 2)
	long[1][1][2999] = 6
	long = append(long, long[1], [2][3000]int{1: {2999: 7}})
	long[1][1][2999]++
	fmt.Println(long[0][1][2999], long[1][1][2999], long[2][1][2999], long[3][1][2999], long[1] == long[3])

	fmt.Println(append(make([][0]int, 2), [0]int{}), [2][2][0]cell{})
	defer func() { fmt.Println(recover()) }()
	at := 2
	edges[0][at] = 1
}
