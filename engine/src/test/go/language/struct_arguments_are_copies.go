// A struct that is passed or assigned stays as it was, whatever happens to its source afterwards.
package main

import "fmt"

type point struct{ x, y int }

type segment struct {
	from, to point
	marks    [2]int
}

type shower interface{ bumped() point }

var global = point{1, 2}

func (p point) bumped() point { p.x++; return p }

func changesGlobal(p point) point { global.x += 10; return p }
func keeps(p point) func() point  { return func() point { return p } }
func boxes(s segment) any         { return s }
func same(s segment) segment      { return s }

func twice(yield func(segment) bool) {
	var s segment
	yield(s)
	s.marks[0] = 1
	yield(s)
}

func main() {
	fmt.Println(changesGlobal(global), global)

	p := point{3, 4}
	kept := keeps(p)
	p.x = 0
	fmt.Println(kept(), p)

	s := segment{marks: [2]int{1, 2}}
	boxed, copied := boxes(s), same(s)
	defer fmt.Println("deferred", s.marks)
	defer func(s segment) { fmt.Println("deferred", s) }(s)
	s.marks[0], s.to.y = 7, 8
	copied.from.x = 9
	fmt.Println(boxed, copied, s)

	var held shower = point{5, 6}
	bound := p.bumped
	fmt.Println(held.bumped(), held.bumped(), bound(), bound())

	byName := map[string]segment{"a": s}
	old := byName["a"]
	byName["a"] = segment{}
	fmt.Println(old, byName)

	var seen []segment
	var last segment
	for each := range twice {
		seen = append(seen, each)
		if len(seen) == 1 {
			last = each
		}
	}
	fmt.Println(seen, last)

	numbers := []int{1, 2, 3}
	pair := [2]int(numbers)
	*(*[2]int)(numbers[1:]) = *(*[2]int)(numbers)
	numbers[0] = 0
	fmt.Println(pair, numbers)
}
