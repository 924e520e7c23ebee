// Package sorting holds the algorithms behind packages sort and slices. They are generic so that
// each kind of sequence gets a copy of its own, with direct calls.
package sorting

// Sequence is what can be sorted in place.
type Sequence interface {
	Less(i, j int) bool
	Swap(i, j int)
}

// IsSorted reports whether none of the first n elements is less than the one before it.
func IsSorted[S Sequence](s S, n int) bool {
	for n > 1 && !s.Less(n-1, n-2) {
		n--
	}
	return n <= 1
}

// insertion sorts [low, high), and keeps equal elements in order.
func insertion[S Sequence](s S, low, high int) {
	for next := low + 1; next < high; next++ {
		for at := next; at > low && s.Less(at, at-1); at-- {
			s.Swap(at, at-1)
		}
	}
}

// heapsort sorts [low, high). One loop builds the heap, while root falls, and then empties it.
func heapsort[S Sequence](s S, low, high int) {
	for root, size := (high-low)/2, high-low; size > 1; {
		if root > 0 {
			root--
		} else {
			size--
			s.Swap(low, low+size)
		}
		for parent := root; 2*parent+1 < size; {
			child := 2*parent + 1
			if child+1 < size && s.Less(low+child, low+child+1) {
				child++
			}
			if !s.Less(low+parent, low+child) {
				break
			}
			s.Swap(low+parent, low+child)
			parent = child
		}
	}
}
