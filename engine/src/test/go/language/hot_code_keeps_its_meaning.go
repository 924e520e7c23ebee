// Comparisons, dynamic calls and panics give the same results long after they have become hot.
package main

import "fmt"

type shape interface{ area() int }
type square struct{ side int }
type strip []int
type late int

func (s *square) area() int { return s.side * s.side }
func (s strip) area() int   { return s[1] }
func (l late) area() int    { return 100 / int(l) }

func measure(s shape) (area int, failure string) {
	defer func() {
		if r := recover(); r != nil {
			failure = fmt.Sprint(r)
		}
	}()
	area = -1
	return s.area() + 1, ""
}

func main() {
	below, narrow := 0, 0
	x := uint64(1)
	for range 3_000_000 {
		x = x*6364136223846793005 + 1442695040888963407
		if x < 1<<63+1<<61 {
			below++
		}
		if uint32(x>>20) >= uint32(x>>7) {
			narrow += int(x % 3)
		}
	}
	fmt.Println(below, narrow)

	shapes := []shape{&square{3}, strip{1, 2}, (*square)(nil), strip{}, nil}
	total, failures := 0, map[string]int{}
	for i := range 60_000 {
		if i == 50_000 {
			shapes = append(shapes, late(7), late(0))
		}
		area, failure := measure(shapes[i%len(shapes)])
		total += area
		failures[failure]++
	}
	fmt.Println(total, failures)
}
