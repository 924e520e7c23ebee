// Small structs that hold structs, which translated code keeps as their innermost fields.
package main

import (
	"fmt"
	"reflect"
	"runtime"
)

type point struct{ x, y int }

type rect struct{ low, high point }

type tag struct {
	name  string
	parts []int
}

type mixed struct {
	weight float64
	tag    tag
	only   struct{ inner struct{ n int8 } }
	next   *point
}

// These have too many fields, and a struct with none.
type large struct {
	a, b rect
}

type hollow struct {
	_ struct{}
	p point
}

// Structs that lie deeper than a small one's may.
type box[T any] struct{ in T }
type inner = box[box[box[box[box[box[box[box[int]]]]]]]]
type deep = box[inner]

func (b box[T]) again() box[T] { return b }

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p *point) bump()            { p.x++ }
func (r rect) moved(by point) rect {
	return rect{r.low.add(by), r.high.add(by)}
}
func (r rect) flipped() rect  { return rect{r.high, r.low} }
func (r rect) corner() point  { return r.high }
func (r rect) String() string { return fmt.Sprint(r.low, "-", r.high) }

// The parameter is its own variable.
func bumped(r rect) rect {
	r.low.bump()
	r.high.y *= 2
	return r
}

func keep(r rect) *point { return &r.high }

var shared = rect{point{1, 2}, point{3, 4}}

func whileChanged(r rect) int {
	shared.low.x += 100
	return r.low.x
}

func yielding(r rect, depth int) (rect, int) {
	runtime.Gosched()
	if depth == 0 {
		return r.flipped(), r.low.x
	}
	inner, n := yielding(r.moved(point{1, depth}), depth-1)
	return rect{inner.low.add(r.low), inner.high}, n + r.high.y
}

func grown(m mixed) mixed {
	return mixed{m.weight / 2, tag{m.tag.name + "!", append(m.tag.parts, int(m.only.inner.n))}, m.only, m.next}
}

func recovered(r *rect) (result rect) {
	defer func() {
		fmt.Println(recover() != nil)
		result.high.y = 7
	}()
	result.low = point{5, 6}
	return r.flipped()
}

func swapped(l large) large    { return large{l.b, l.a.flipped()} }
func shifted(h hollow) hollow  { return hollow{p: h.p.add(h.p)} }
func same[T any](value T) T    { return value }
func both(a, b rect) [2]string { return [2]string{a.String(), b.String()} }

func main() {
	r := shared
	for i := range 5 {
		r = r.moved(point{i, -i}).flipped()
	}
	fmt.Println(r, r.corner(), r.flipped().low.x, bumped(r), r)

	// A result that is then changed in part, or whose part is pointed to.
	s := r.flipped()
	s.low.bump()
	t := r.flipped()
	high := &t.high
	high.y = 99
	first, second := keep(r), keep(r)
	first.x = 0
	fmt.Println(s, t, *first, *second, r)

	// Assigning keeps the addresses of the parts.
	all := make([]rect, 2, 3)
	low := &all[1].low
	all[1] = r.moved(point{10, 10})
	stale := &all[:3][2].high
	all = append(all, rect{r.high, point{8, 9}})
	all[0], all[1] = all[1].flipped(), rect{all[1].high, all[0].low}
	fmt.Println(all, *low, *stale)

	fmt.Println(whileChanged(shared), shared)
	fmt.Println(both(shared, func() rect { shared.high.x = -1; return shared }())[1])
	fmt.Println(yielding(r, 3))
	fmt.Println(recovered(nil), recovered(&r))

	m := mixed{weight: 3, tag: tag{name: "a"}, next: &point{1, 1}}
	m.only.inner.n = -4
	m = grown(grown(m))
	fmt.Println(m.weight, m.tag, m.only, *m.next, grown(mixed{}))
	fmt.Println(swapped(large{r, shared}), shifted(hollow{p: r.low}), same(r), same(m).tag)

	// Each kind of dynamic call.
	var mover interface{ moved(point) rect } = r
	method, expression := r.moved, rect.moved
	by := point{1000, 2000}
	fmt.Println(mover.moved(by), method(by), expression(r, by), (*rect).moved(&r, by))
	fmt.Println(reflect.ValueOf(bumped).Call([]reflect.Value{reflect.ValueOf(r)})[0])
	made := reflect.MakeFunc(reflect.TypeOf(bumped), func(args []reflect.Value) []reflect.Value { return args })
	fmt.Println(made.Interface().(func(rect) rect)(r), r == r.flipped().flipped(), map[rect]int{r: 1}[same(r)])
	var d deep
	d.in.in.in.in.in.in.in.in.in = 9
	fmt.Println(any(d.in).(interface{ again() inner }).again(), any(box[deep]{d}).(interface{ again() box[deep] }).again())
	done := make(chan rect)
	go func(r rect) { done <- r.flipped() }(r)
	fmt.Println(<-done)
}
