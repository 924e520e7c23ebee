// A slice in a field or a variable keeps its meaning however it is grown, cut, copied or looked at.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type stack struct {
	name  string
	items []int
	text  []byte
	pairs []struct{ a, b int }
	rows  [][2]int
}

func (s *stack) push(v int) { s.items = append(s.items, v) }
func (s *stack) drop()      { s.items = s.items[:len(s.items)-1] }

func later(v int) int {
	runtime.Gosched()
	return v
}

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

var (
	global []int
	array  *[3]int
)

// variables does the same to a global, a captured variable and a pointer's target.
func variables(through *[]int) {
	var captured []int
	for i := range 5 {
		func() {
			global = append(global, i, i)
			captured = append(captured, i)
			*through = append(*through, later(i))
			global = global[:len(global)-1]
			captured = captured[:len(captured)-i%2]
			*through = (*through)[:len(*through)-i%2]
		}()
	}
	held := global
	global = global[:1]
	fmt.Println(held, global, captured, *through, reflect.ValueOf(&captured).Elem().Len())
	*through, global = nil, held
	fmt.Println(len(*through), len(global))
	try(func() { _ = array[later(1)] })
	try(func() { _ = array[:] })
}

func main() {
	variables(new([]int))
	variables(&new(stack).items)

	var s stack
	s.items = s.items[:0]
	s.text = append(s.text, ""...)
	fmt.Println(s.items == nil, s.text == nil)
	for i := range 6 {
		s.push(i)
	}
	before, copied, pointer := s.items, s, &s.items
	s.drop()
	s.drop()
	s.push(40)
	fmt.Println(before, copied.items, *pointer, len(s.items), cap(s.items))
	fmt.Println(reflect.ValueOf(s).Field(1).Len(), reflect.DeepEqual(s.items, before[:5]))

	*pointer = (*pointer)[1:3]
	s.items = append(s.items[:1], later(7), later(8))
	fmt.Println(s.items, before, cap(s.items))
	try(func() { _ = s.items[3] })
	try(func() { s.items = s.items[:8] })
	try(func() { s.items = s.items[later(3):later(2)] })

	both := []stack{{name: "a"}, {name: "b"}}
	both[0].push(1)
	both[0].push(2)
	both[0].drop()
	both[0], both[1] = both[1], both[0]
	fmt.Println(both[0].items == nil, both[1].items)
	reflect.Swapper(both)(0, 1)
	fmt.Println(both[0].items, both[1].items == nil)

	for i := range 5 {
		s.text = append(s.text, "héllo"[i:]...)
		s.text = s.text[:copy(s.text, s.text[2:])]
		s.pairs = append(s.pairs[:len(s.pairs)/2*2], struct{ a, b int }{i, -i})
		s.rows = append(s.rows, [2]int{i, i * i})
		s.rows = s.rows[i%2:]
	}
	fmt.Printf("%q %v %v\n", s.text, s.pairs, s.rows)

	total := 0
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		total += later(queue[0]) + cap(queue)
		if queue[0] < 40 {
			queue = append(queue, queue[0]*2, queue[0]*2+1)
		}
	}
	fmt.Println(total)
}
