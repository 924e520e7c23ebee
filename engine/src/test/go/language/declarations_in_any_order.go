// Declarations may mention each other, and themselves, in any order that leaves sizes finite.
package main

import "fmt"

type Tree struct {
	kids Forest
}
type Forest = []Branch
type Branch Tree

type State func() State
type Table map[string]Table
type Loop *Loop
type Pipe chan Pipe

type Node[N Node[N, E], E Edge[N, E]] interface{ Edges() []E }
type Edge[N Node[N, E], E Edge[N, E]] interface{ To() N }
type city struct{ roads []road }
type road struct{ to *city }

func (c *city) Edges() []road { return c.roads }
func (r road) To() *city      { return r.to }

func degree[N Node[N, E], E Edge[N, E]](n N) int { return len(n.Edges()) }

type Box[T any] struct{ next *Crate[T] }
type Crate[T any] Box[T]
type Self Box[Self]

type Reader interface {
	Closer
	Clone() Reader
}
type Closer interface{ Parent() Reader }

type Handle = *Resource
type Resource struct{ self Handle }

func (h Handle) isLoop() bool { return h.self == h }

type Keyed struct{ byKey map[Key]*Keyed }
type Key [width]int

const width = len(digits) - 8

var digits [10]byte

var last = first + offset()
var first = len(Key{})

func offset() int { return first * 10 }

func main() {
	var r Resource
	r.self = &r
	fmt.Println(len(Tree{kids: Forest{{}}}.kids), degree(&city{roads: make([]road, 3)}), r.isLoop(), last)
	fmt.Println(Self{}.next == nil, State(nil) == nil, len(Table{"a": {}}), Loop(nil) == nil, Pipe(nil) == nil)
}
