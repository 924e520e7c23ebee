// Package sorting holds the algorithms behind packages sort and slices. They are generic so that
// each kind of sequence gets a copy of its own, with direct calls.
package sorting

import "math/bits"

// Sequence is what can be sorted in place.
type Sequence interface {
	Less(i, j int) bool
	Swap(i, j int)
}

// Programs print the order in which an unstable sort leaves equal elements, so these thresholds,
// the choice of pivots and the shuffle are the ones that give Go's order.
const (
	mostForInsertion = 12
	leastForNinther  = 50
	leastForRepair   = 50
	mostRepairs      = 5
)

// Quick sorts the first n elements by Orson Peters's pattern-defeating quicksort.
func Quick[S Sequence](s S, n int) { quick(s, 0, n, bits.Len(uint(n))) }

// IsSorted reports whether none of the first n elements is less than the one before it.
func IsSorted[S Sequence](s S, n int) bool {
	for n > 1 && !s.Less(n-1, n-2) {
		n--
	}
	return n <= 1
}

// quick sorts [low, high). It turns to heapsort after `patience` lopsided partitions.
func quick[S Sequence](s S, low, high, patience int) {
	lopsided, disturbed := false, false
	for high-low > mostForInsertion {
		if patience == 0 {
			heapsort(s, low, high)
			return
		}
		if lopsided {
			scramble(s, low, high)
			patience--
		}
		pivot, inversions := samplePivot(s, low, high)
		if inversions == allInversions {
			reverse(s, low, high)
			pivot, inversions = low+high-1-pivot, 0
		}
		if inversions == 0 && !lopsided && !disturbed && repair(s, low, high) {
			return
		}
		// The element before the range is an earlier pivot, which nothing in the range is below.
		if low > 0 && !s.Less(low-1, pivot) {
			low = gatherEqual(s, low, high, pivot)
			continue
		}
		pivot, disturbed = partition(s, low, high, pivot)
		lopsided = min(pivot-low, high-pivot) < (high-low)/8
		// Only the smaller side takes stack.
		if pivot-low < high-pivot {
			quick(s, low, pivot, patience)
			low = pivot + 1
		} else {
			quick(s, pivot+1, high, patience)
			high = pivot
		}
	}
	insertion(s, low, high)
}

func insertion[S Sequence](s S, low, high int) {
	for next := low + 1; next < high; next++ {
		sink(s, next, low)
	}
}

// sink moves an element down, but not below floor, until it is in order.
func sink[S Sequence](s S, at, floor int) {
	for ; at > floor && s.Less(at, at-1); at-- {
		s.Swap(at, at-1)
	}
}

// allInversions is what four medians count in a descending range.
const allInversions = 4 * 3

// samplePivot gives the median of three or of nine, and how many comparisons found a pair reversed.
func samplePivot[S Sequence](s S, low, high int) (pivot, inversions int) {
	quarter := (high - low) / 4
	a, b, c := low+quarter, low+2*quarter, low+3*quarter
	if high-low >= leastForNinther {
		a, inversions = median(s, a-1, a, a+1, inversions)
		b, inversions = median(s, b-1, b, b+1, inversions)
		c, inversions = median(s, c-1, c, c+1, inversions)
	}
	return median(s, a, b, c, inversions)
}

func median[S Sequence](s S, a, b, c, inversions int) (int, int) {
	if s.Less(b, a) {
		a, b, inversions = b, a, inversions+1
	}
	if s.Less(c, b) {
		b, inversions = c, inversions+1
	}
	if s.Less(b, a) {
		b, inversions = a, inversions+1
	}
	return b, inversions
}

// partition puts the pivot in its final place, and reports whether anything else had to move.
func partition[S Sequence](s S, low, high, pivot int) (place int, disturbed bool) {
	s.Swap(low, pivot)
	for left, right := low+1, high-1; ; left, right = left+1, right-1 {
		for left <= right && s.Less(left, low) {
			left++
		}
		for left <= right && !s.Less(right, low) {
			right--
		}
		if left > right {
			s.Swap(right, low)
			return right, disturbed
		}
		s.Swap(left, right)
		disturbed = true
	}
}

// gatherEqual moves what equals the pivot, the least element, to the front, and gives the end of it.
func gatherEqual[S Sequence](s S, low, high, pivot int) int {
	s.Swap(low, pivot)
	for left, right := low+1, high-1; ; left, right = left+1, right-1 {
		for left <= right && !s.Less(low, left) {
			left++
		}
		for left <= right && s.Less(low, right) {
			right--
		}
		if left > right {
			return left
		}
		s.Swap(left, right)
	}
}

// repair tries to finish a range that has only a few elements out of place.
func repair[S Sequence](s S, low, high int) (sorted bool) {
	at := low + 1
	for range mostRepairs {
		for at < high && !s.Less(at, at-1) {
			at++
		}
		if at == high || high-low < leastForRepair {
			return at == high
		}
		s.Swap(at, at-1)
		if at-1 > low {
			sink(s, at-1, 0)
		}
		for up := at + 1; up < high && s.Less(up, up-1); up++ {
			s.Swap(up, up-1)
		}
	}
	return false
}

// scramble trades the three middle elements for others, picked by xorshift, to spoil a pattern.
func scramble[S Sequence](s S, low, high int) {
	length := high - low
	mask := uint64(1)<<bits.Len(uint(length)) - 1
	state := uint64(length)
	middle := low + length/4*2
	for at := middle - 1; at <= middle+1; at++ {
		state ^= state << 13
		state ^= state >> 7
		state ^= state << 17
		s.Swap(at, low+int(state&mask)%length)
	}
}

func reverse[S Sequence](s S, low, high int) {
	for high--; low < high; low, high = low+1, high-1 {
		s.Swap(low, high)
	}
}

func heapsort[S Sequence](s S, low, high int) {
	size := high - low
	for node := (size - 1) / 2; node >= 0; node-- {
		settle(s, low, node, size)
	}
	for size--; size >= 0; size-- {
		s.Swap(low, low+size)
		settle(s, low, 0, size)
	}
}

// settle moves a node down the max-heap of `size` elements that starts at base.
func settle[S Sequence](s S, base, node, size int) {
	for child := 2*node + 1; child < size; node, child = child, 2*child+1 {
		if child+1 < size && s.Less(base+child, base+child+1) {
			child++
		}
		if !s.Less(base+node, base+child) {
			return
		}
		s.Swap(base+node, base+child)
	}
}
