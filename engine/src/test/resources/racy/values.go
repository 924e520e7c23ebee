// Goroutines race on every kind of value but maps. Go itself may crash on this.
package main

import (
	"fmt"
	"sync"
)

type record struct {
	name  string
	marks [3]int
}

type sizer interface{ size() int }
type count int
type bag struct{ items []int }

func (c count) size() int { return int(c) }
func (b *bag) size() int  { return len(b.items) }

var (
	numbers []int
	records []record
	table   [4]record
	one     record
	pointer *record
	text    string
	bytes   []byte
	boxed   any
	sized   sizer
	action  func() int
	shared  bag
)

func step(n int) {
	defer func() { recover() }()
	switch n % 9 {
	case 0:
		if numbers = append(numbers, n); len(numbers) > 50 {
			numbers = nil
		}
	case 1:
		for i := range numbers {
			n += numbers[i]
		}
		if shared.items = append(shared.items, n); len(shared.items) > 20 {
			shared.items = make([]int, 1)
		}
		n += shared.items[len(shared.items)-1]
		shared.items = shared.items[:len(shared.items)-n&1]
		numbers = numbers[1:]
	case 2:
		if records = append(records, record{name: text}); len(records) > 20 {
			records = records[:0:0]
		}
		copy(records, records[1:])
		one = records[len(records)-1]
	case 3:
		if text += "é"; len(text) > 40 {
			text = text[len(text)-9:]
		}
		for range text {
		}
		bytes = append(bytes[:len(bytes)/2], text...)
	case 4:
		if n&16 == 0 {
			boxed, sized = n, count(n)
		} else {
			boxed, sized = one, &bag{numbers}
		}
	case 5:
		if boxed != any(one) && sized.size() > 0 {
			text = boxed.(record).name
		}
	case 6:
		action = func() int { return n }
		pointer = &records[0]
		*pointer = one
		table[action()&3] = *pointer
	case 7:
		table = [4]record{}
		text = string(bytes[:min(9, len(bytes))])
		clear(records)
	case 8:
		if n%900 == 8 {
			_ = fmt.Sprint(numbers, boxed, text, records, table)
		}
	}
}

func main() {
	var racers sync.WaitGroup
	for first := range 4 {
		racers.Go(func() {
			for n := first; n < 200_000; n++ {
				step(n)
			}
		})
	}
	racers.Wait()
	println("done")
}
