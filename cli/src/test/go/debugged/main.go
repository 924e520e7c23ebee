package main

import (
	"errors"
	"fmt"
	"sync"
)

type Point struct {
	X, Y int
}

type Shape interface{ Area() float64 }

type Rect struct {
	Min, Max Point
	Name     string
	Next     *Rect
}

func (r *Rect) Area() float64 {
	w := r.Max.X - r.Min.X
	return float64(w * (r.Max.Y - r.Min.Y))
}

type Celsius float32

var total = 7
var names = []string{"a", "b"}

func Map[T, U any](in []T, f func(T) U) []U {
	out := make([]U, 0, len(in))
	for _, v := range in {
		out = append(out, f(v))
	}
	return out
}

func divide(a, b int) (q int, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = errors.New("bad")
		}
	}()
	q = a / b
	return q, nil
}

func note(n int) {
	total += n
}

func worker(id int, jobs <-chan int, wg *sync.WaitGroup) {
	defer wg.Done()
	for j := range jobs {
		note(j)
	}
}

func classify(v any, n int) string {
	switch n {
	case 1:
		n++
	case 2, 3:
		n--
	default:
		n = 0
	}
	switch {
	case n > 5:
		n++
	case n > 0:
		n--
	}
	switch t := v.(type) {
	case int:
		n += t
	case string:
		return t
	}
	if n > 100 {
		return "big"
	} else if m := n * 2; m > 100 {
		return "medium"
	} else {
		n++
	}
	return "small"
}

func evens(yield func(int) bool) {
	for i := 0; i < 4; i += 2 {
		if !yield(i) {
			return
		}
	}
}

func values() {
	p := Point{1, 2}
	r := &Rect{Max: Point{3, 4}, Name: "r"}
	r.Next = &Rect{Name: "s", Next: r}
	var s Shape = r
	var e error
	var a any = 5
	var ap any = p
	m := map[string]int{"a": 1}
	mp := map[Point][]int{{1, 2}: {3}}
	var nm map[int]bool
	var ns []int
	var np *Point
	bs := []byte("hi")
	arr := [3]uint16{1, 2, 3}
	ps := []Point{{1, 2}, {3, 4}}
	pp := []*Point{{1, 2}}
	ch := make(chan int, 2)
	ch <- 4
	var c Celsius = 36.6
	z, ru, by, u, big := 1+2i, 'x', byte(65), uint(9), 1e21
	f := note
	n := 3
	pn := &n
	long := make([]int, 200)
	st := struct {
		A any
		E error
		S []string
		M map[int]int
	}{1, errors.New("x"), []string{"q"}, map[int]int{1: 2}}
	fmt.Sprint(p.X, s, e, a, ap, m, mp, nm, ns, np, bs, arr, ps, pp, c, z, ru, by, u, big, f == nil, pn, long, st)
}

func main() {
	sum := 0
	for i := 0; i < 2; i++ {
		sum += i
	}
	for sum < 3 {
		sum++
	}
	for {
		if sum++; sum > 4 {
			break
		}
	}
	add := func(n int) int {
		sum += n
		return sum
	}
	x := add(2)
	note(x)
	got := Map([]int{1, 2}, add)
	q, err := divide(4, 2)
	q, err = divide(1, 0)
	classify("s", 2)
	classify(1, 9)
	for v := range evens {
		sum += v
	}
	var wg sync.WaitGroup
	jobs := make(chan int, 1)
	wg.Add(1)
	go worker(1, jobs, &wg)
	select {
	case jobs <- 5:
		sum++
	case v := <-make(chan int):
		sum += v
	}
	close(jobs)
	wg.Wait()
	if x > 0 {
		x := "inner"
		_ = x
		note(len(x))
	}
	values()
	fmt.Println(sum, got, q, err, names)
}
