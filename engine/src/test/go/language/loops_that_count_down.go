// Loops that count down, at the edges of their ranges and of the slices that they index.
package main

import (
	"fmt"
	"math"
)

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func count(from, to int) (above, downTo, byThrees, last int) {
	for i := from; i > to; i-- {
		if above++; above == 5000 {
			break
		}
	}
	for i := from; i >= to; i-- {
		if downTo++; downTo == 5000 {
			break
		}
	}
	for last = from; last > to; last -= 3 {
		if byThrees++; byThrees == 5000 {
			break
		}
	}
	return
}

func hash(s []int32, from, to, shift int) (total int32) {
	for i := from; i >= to; i-- {
		if s[i-shift]%3 == 0 {
			continue
		}
		total = total*31 + s[i-shift]
	}
	return
}

// Neither of these nears its limit.
func away(from, to int) (up, down int) {
	for i := from; i > to; i++ {
		if up++; up == 3000 {
			break
		}
	}
	for i := to; i < from; i-- {
		if down++; down == 3000 {
			break
		}
	}
	return
}

func main() {
	for _, r := range [][2]int{{0, 0}, {3, 5}, {1021, -3}, {1023, 0}, {1024, 0}, {1025, 0}, {3000, 1},
		{math.MinInt + 4, math.MinInt}, {math.MaxInt, math.MinInt}, {1<<31 + 2, 1<<31 - 2}} {
		fmt.Println(count(r[0], r[1]))
	}
	s := make([]int32, 2500)
	for i := range s {
		s[i] = int32(i)
	}
	fmt.Println(hash(s, 2499, 0, 0), hash(s, 1<<40+2000, 1<<40, 1<<40), hash(s, 0, -2000, -2001))
	try(func() { hash(s, 2499, 0, 1) })
	try(func() { hash(s, 2500, 0, 0) })
	try(func() { hash(s, 10, 0, -1<<32) })
	try(func() { hash(nil, 0, 0, 0) })
	fmt.Println(away(5, 0))
	fmt.Println(away(math.MaxInt-2, math.MinInt+2))
}
