// Keeps thousands of objects of every kind alive, and changes and replaces them.
package main

import "fmt"

type item struct {
	next   *item
	data   []byte
	weight float64
	bump   func() int
}

var (
	byKey = map[int]*item{}
	table = make([]int32, 20000)
	state = uint32(1)
)

func random(n int) int {
	state = state*1664525 + 1013904223
	return int(state>>8) % n
}

func change() {
	key := random(2000)
	old := byKey[key]
	if old == nil || key%3 == 0 {
		calls := 0
		byKey[key] = &item{byKey[random(2000)], make([]byte, 1+key%400), 0, func() int { calls++; return calls }}
		return
	}
	old.data[random(len(old.data))]++
	old.weight += float64(old.bump())
	table[random(len(table))]++
}

// Sums up what a debugger shows only the start of.
func checksum() (sum int) {
	for key := range 2000 {
		if it := byKey[key]; it != nil {
			sum = sum*31 + int(it.weight) + int(it.data[len(it.data)/2]) + int(table[key*10])
			if it.next != nil {
				sum += len(it.next.data)
			}
		}
	}
	return sum
}

func main() {
	for round := range 40 {
		for range 4000 {
			change()
		}
		sum := checksum()
		fmt.Println(round, sum) // break
	}
	panic("the end")
}
