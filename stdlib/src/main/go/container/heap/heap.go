// Package heap keeps any collection as a binary heap, with its least element at index 0.
package heap

import "sort"

// Interface is a sortable collection that can grow and shrink at its end. Its Push and Pop are for
// this package to call; a program calls the functions of the same names.
type Interface interface {
	sort.Interface
	Push(x any)
	Pop() any
}

// Init makes a heap of h, in linear time.
func Init(h Interface) {
	size := h.Len()
	for parents := size / 2; parents > 0; parents-- {
		sink(h, parents-1, size)
	}
}

// Push adds x.
func Push(h Interface, x any) {
	h.Push(x)
	rise(h, h.Len()-1)
}

// Pop removes the least element and gives it.
func Pop(h Interface) any {
	last := h.Len() - 1
	h.Swap(0, last)
	sink(h, 0, last)
	return h.Pop()
}

// Remove removes the element at index i and gives it.
func Remove(h Interface, i int) any {
	if last := h.Len() - 1; i != last {
		h.Swap(i, last)
		restore(h, i, last)
	}
	return h.Pop()
}

// Fix moves element i to where its new priority puts it.
func Fix(h Interface, i int) { restore(h, i, h.Len()) }

func restore(h Interface, node, size int) {
	if sink(h, node, size) == node {
		rise(h, node)
	}
}

func rise(h Interface, node int) {
	for parent := (node - 1) / 2; parent != node && h.Less(node, parent); parent = (node - 1) / 2 {
		h.Swap(parent, node)
		node = parent
	}
}

// sink gives the index at which the node comes to rest among the first `size` elements.
func sink(h Interface, node, size int) int {
	for child := 2*node + 1; 0 <= child && child < size; node, child = child, 2*child+1 {
		if child+1 < size && h.Less(child+1, child) {
			child++
		}
		if !h.Less(child, node) {
			break
		}
		h.Swap(node, child)
	}
	return node
}
