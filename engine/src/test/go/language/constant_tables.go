package main

import "fmt"

type point struct {
	x, y float32
	_    int
}

type node struct {
	name  string
	next  *node
	grid  [2][3]int8
	marks []uint16
}

type code uint64

var (
	shared  = &node{name: "shared", next: &node{name: "inner"}, marks: []uint16{3: 65535, 1}}
	same    = shared
	byName  = map[string]*node{"a": shared, "b": same, "c": {name: "c", next: nil}}
	grid    = node{grid: [2][3]int8{1: {-1, 2: -128}}}
	points  = []point{{x: 0.1}, 2: {y: -2.5}}
	rows    = [][2]float64{{1, 2}, {1: 1e300}}
	set     = map[code]struct{}{1 << 63: {}, 0: {}}
	floats  = map[float64][]string{0.5: {"", "\xff"}}
	pointer = &[]int{7}
	empty   = []bool{}
	changed = []int{1, 2}
	before  = changed
	early   = first(table)
	table   = [...]int{4: 9, 0: 8}
)

func first(t [5]int) int { return t[0] }

func init() { changed = nil }

func main() {
	fmt.Println(same == shared, byName["a"] == shared, byName["b"] == shared, byName["c"].next)
	fmt.Println(shared.next.name, shared.marks, cap(shared.marks), grid)
	fmt.Println(points, rows, set, *pointer, empty == nil)
	fmt.Printf("%q\n", floats[0.5])
	fmt.Println(changed, before, early, table)
	shared.name = "renamed"
	rows[0][1]++
	byName["d"] = nil
	fmt.Println(byName["b"].name, rows, len(byName))
}
