// Finalizers run in order of dependence, get their object back, and come before its cleanups.
package main

import (
	"fmt"
	"runtime"
	"time"
	"weak"
)

type node struct {
	name  string
	next  *node
	inner struct{ buf [32]byte }
}

func (n *node) String() string { return n.name }

var events = make(chan string, 10)

// collect prints what one collection leads to.
func collect(label string, count int) {
	runtime.GC()
	fmt.Print(label, ":")
	for range count {
		fmt.Print(" ", <-events)
	}
	select {
	case extra := <-events:
		fmt.Print(" and also ", extra)
	case <-time.After(20 * time.Millisecond):
	}
	fmt.Println()
}

func watched(name string, next *node) *node {
	n := &node{name: name, next: next}
	runtime.SetFinalizer(n, func(s fmt.Stringer) (int, error) { events <- s.String(); return 0, nil })
	return n
}

var revived *node
var part []byte

func main() {
	head := watched("outer", watched("inner", nil))
	collect("held", 0)
	head.name = "renamed"
	collect("a local that is dead", 1)
	collect("what it pointed to", 1)

	ring := watched("ring", nil)
	ring.next = &node{next: ring}
	runtime.SetFinalizer(watched("cancelled", nil), nil)
	part = watched("whole", nil).inner.buf[4:]
	collect("a cycle, none, and a part held", 0)
	part = nil
	collect("the part dropped", 1)

	self := watched("self", nil)
	self.next = self
	collect("a pointer to itself", 1)

	n := &node{name: "phoenix"}
	w := weak.Make(n)
	runtime.AddCleanup(n, func(name string) { events <- name }, "cleanup")
	runtime.SetFinalizer(n, func(n *node) { revived = n; events <- "finalizer" })
	collect("first", 1)
	collect("revived", 0)
	fmt.Println(revived, w.Value() == nil)
	revived = nil
	collect("gone", 1)

	text := new(string)
	runtime.SetFinalizer(text, func(s *string) { events <- *s })
	*text = "changed later"
	collect("a string", 1)
}
