// A pointer to a field or an element leads back to what it lies in.
package main

import (
	"fmt"
	"runtime"
	"unsafe"
)

type link struct{ next *link }

func (l *link) push(head **link) { l.next, *head = *head, l }

type job struct {
	name string
	id   int16
	link
	weight float32
}

func jobOf(l *link) *job {
	return (*job)(unsafe.Pointer(uintptr(unsafe.Pointer(l)) - unsafe.Offsetof(job{}.link)))
}

func jobOfWeight(w *float32) *job {
	return (*job)(unsafe.Add(unsafe.Pointer(w), -int(unsafe.Offsetof(job{}.weight))))
}

type node[T any] struct{ isLeaf bool }

type leaf[T any] struct {
	node[T]
	value T
}

func (n *node[T]) leaf() *leaf[T] { return (*leaf[T])(unsafe.Pointer(n)) }

func newLeaf[T any](value T) *node[T] { return &(&leaf[T]{value: value}).node }

func following(j *job) *job { return (*job)(unsafe.Add(unsafe.Pointer(j), unsafe.Sizeof(*j))) }

func main() {
	var head *link
	for _, name := range []string{"a", "b"} {
		(&job{name: name}).push(&head)
	}
	n := newLeaf("held by its first field")
	runtime.GC()
	for l := head; l != nil; l = l.next {
		fmt.Println(jobOf(l).name, jobOfWeight(&jobOf(l).weight) == jobOf(l))
	}
	fmt.Println(n.leaf().value)

	jobs := []job{{id: 1}, {id: 2}, {id: 3}}
	first := unsafe.SliceData(jobs)
	fmt.Println(following(&jobs[1]).id, unsafe.Slice(first, 3)[2].id, following(jobOf(&jobs[0].link)).id)
}
