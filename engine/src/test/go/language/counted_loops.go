// Loops that count, at the edges of their ranges and of the slices that they index.
package main

import (
	"fmt"
	"math"
)

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func count(from, to int) (below, upTo, byThrees, last int) {
	for i := from; i < to && below < 5000; i++ {
		below++
	}
	for i := from; i <= to; i++ {
		if upTo++; upTo == 5000 {
			break
		}
	}
	for last = from; last < to; last += 3 {
		if byThrees++; byThrees == 5000 {
			break
		}
	}
	return
}

func sum(s []int32, from, to, shift int) (total int32) {
	for i := from; i < to; i++ {
		if s[i+shift]%3 == 0 {
			continue
		}
		total += s[i+shift]
	}
	return
}

func choose(values []int) (most, least, odd, steps int, narrow int8) {
	for _, v := range values {
		if v > most {
			most = v
		}
		least = min(least, v)
		if v&1 != 0 {
			odd++
		}
		if v <= least {
			steps = steps*3 + 1
		} else {
			steps >>= 1
		}
		narrow = max(narrow, int8(v))
	}
	return
}

func main() {
	for _, r := range [][2]int{{0, 0}, {5, 3}, {-3, 1021}, {0, 1024}, {0, 1025}, {1, 3000},
		{math.MaxInt - 4, math.MaxInt}, {math.MinInt, math.MaxInt}, {1<<31 - 2, 1<<31 + 2}} {
		fmt.Println(count(r[0], r[1]))
	}
	s := make([]int32, 2500)
	for i := range s {
		s[i] = int32(i)
	}
	fmt.Println(sum(s, 0, 2500, 0), sum(s, 1<<40, 1<<40+2000, -1<<40), sum(s, -2000, 0, 2001))
	try(func() { sum(s, 0, 2500, 1) })
	try(func() { sum(s, 0, 10, -1) })
	try(func() { sum(s, 0, 10, 1<<32) })
	try(func() { sum(s, 1<<32, 1<<32+5, 0) })
	try(func() { sum(nil, 0, 1, 0) })

	rounds := 0
	for i := 0; i < len(s); i++ {
		s = s[1:]
		rounds++
	}
	fmt.Println(rounds)
	fmt.Println(choose([]int{3, -200, math.MaxInt, 8, math.MinInt, 127, math.MinInt, 0}))
	fmt.Println(min(uint32(1<<31), uint32(len(s))), max(uint64(1<<63), uint64(rounds)))
}
