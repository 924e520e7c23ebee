// Small structs are passed and returned intact through every kind of call, even one that stops.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type item struct {
	weight float64
	name   string
	tags   []string
	count  int8
}

func (it item) more(n int8) item {
	runtime.Gosched()
	it.count += n
	return it
}

type grower interface{ more(int8) item }

type outer struct{ item }

func pair(a, b item) (item, item, bool) {
	defer func() { recover() }()
	if a.count > b.count {
		panic("swapped")
	}
	return b, a.more(1), true
}

type point struct{ x, y int }

func walk(p point, steps int) point {
	if steps == 0 {
		return p
	}
	return walk(point{p.y, p.x + 1}, steps-1)
}

func main() {
	it := item{1.5, "nut", []string{"a"}, 1}
	it.tags = append(it.tags, "b")
	for _, g := range []grower{it, &it, outer{it}, &outer{it}} {
		fmt.Println(g.more(2).more(3))
	}
	bound, unbound := it.more, item.more
	fmt.Println(bound(4), unbound(it, 5), grower.more(it, 6), it)
	fmt.Println(pair(it, it.more(1)))
	fmt.Println(pair(it.more(1), it))

	fmt.Println(reflect.ValueOf(it).Type(), reflect.ValueOf(walk).Call(
		[]reflect.Value{reflect.ValueOf(point{1, 2}), reflect.ValueOf(3)})[0])
	made := reflect.MakeFunc(reflect.TypeOf(walk), func(in []reflect.Value) []reflect.Value {
		return in[:1]
	}).Interface().(func(point, int) point)
	fmt.Println(made(point{7, 8}, 0) == point{7, 8}, walk(point{}, 100_000))

	seen := map[point]int{}
	for i := range 300 {
		seen[walk(point{}, i%50)]++
		delete(seen, point{i % 7, i % 7})
	}
	sum := 0
	for p, n := range seen {
		sum += (p.x*100 + p.y) * n
	}
	fmt.Println(len(seen), sum)
}
