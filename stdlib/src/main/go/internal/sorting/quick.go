package sorting

import "math/bits"

// Quick is pattern-defeating quicksort (Orson Peters, arXiv:2106.05123): quicksort with three defences.
//
//   - Many equal elements. A pivot that equals the element just before its range is the range's
//     least, so its equals are put on its left, where they are finished.
//   - Order that is already there. If a split moved nothing, a few insertions may finish the next range.
//   - Bad pivots. A lopsided split costs a life, and the next samples are traded for others. A range
//     without lives is heapsorted, which bounds the whole by n log n.
//
// The paper leaves open how to sample and what to trade. Programs print the order in which equal
// elements end up, and count comparisons, so those choices and these numbers are the ones that give Go's.
const (
	smallRange      = 12 // sorted by insertion
	largeRange      = 50 // takes nine samples, not three, and is worth mending
	lopsidedDivisor = 8
	mostMends       = 5
)

// Quick sorts the first n elements.
func Quick[S Sequence](s S, n int) { sortRange(s, 0, n, bits.Len(uint(n))) }

// An outcome is what a split has shown of the range that it leaves.
type outcome uint8

const (
	churned  outcome = 1 << iota // it had to move elements
	lopsided                     // one side was much the smaller
)

// sortRange splits off the smaller side until little is left, so the stack stays under log n frames.
func sortRange[S Sequence](s S, low, high, lives int) {
	for last := outcome(0); high-low > smallRange; {
		if lives == 0 {
			heapsort(s, low, high)
			return
		} else if last&lopsided != 0 {
			tradeSamples(s, low, high)
			lives--
		}
		pivot, ordered := orient(s, low, high)
		if ordered && last == 0 && mend(s, low, high) {
			return
		}
		isLeast := low > 0 && !s.Less(low-1, pivot)
		s.Swap(low, pivot)
		boundary, found := split(s, low, high, isLeast)
		if isLeast {
			low = boundary
			continue
		}
		pivot, last = boundary-1, found
		s.Swap(pivot, low)
		if min(pivot-low, high-pivot) < (high-low)/lopsidedDivisor {
			last |= lopsided
		}
		from, to := boundary, high
		if pivot-low < high-pivot {
			from, to, low = low, pivot, boundary
		} else {
			high = pivot
		}
		sortRange(s, from, to, lives)
	}
	insertion(s, low, high)
}

// split is Hoare's partition about the element at low, which stays there. It gives the start of the
// right side, and whether anything moved.
func split[S Sequence](s S, low, high int, tiesGoLeft bool) (boundary int, found outcome) {
	left, right := low+1, high // the unread lie between
	for {
		// The hot loops, so the side for ties is chosen outside them.
		if tiesGoLeft {
			for left < right && !s.Less(low, left) {
				left++
			}
			for left < right && s.Less(low, right-1) {
				right--
			}
		} else {
			for left < right && s.Less(left, low) {
				left++
			}
			for left < right && !s.Less(right-1, low) {
				right--
			}
		}
		if left >= right {
			return right, found
		}
		right--
		s.Swap(left, right)
		left, found = left+1, churned
	}
}

// orient picks a pivot from around the quartiles, and reports whether the samples ascend. If nine
// of them descend, it turns the range round so that they do.
func orient[S Sequence](s S, low, high int) (pivot int, ordered bool) {
	step := (high - low) / 4
	first, second, third := low+step, low+2*step, low+3*step
	var inFirst, inSecond, inThird int
	if high-low >= largeRange {
		first, inFirst = middleOf(s, first-1, first, first+1)
		second, inSecond = middleOf(s, second-1, second, second+1)
		third, inThird = middleOf(s, third-1, third, third+1)
	}
	pivot, descents := middleOf(s, first, second, third)
	descents += inFirst + inSecond + inThird
	if descents < 4*3 {
		return pivot, descents == 0
	}
	for i := range (high - low) / 2 {
		s.Swap(low+i, high-1-i)
	}
	return high - 1 - (pivot - low), true
}

// middleOf bubble-sorts three places by their elements, and gives the median's and the number of exchanges.
func middleOf[S Sequence](s S, a, b, c int) (middle, descents int) {
	if s.Less(b, a) {
		a, b, descents = b, a, 1
	}
	if s.Less(c, b) {
		b, descents = c, descents+1
	}
	if s.Less(b, a) {
		return a, descents + 1
	}
	return b, descents
}

// mend reports whether the range is in order, once it has mended a few descents if it is large.
func mend[S Sequence](s S, low, high int) bool {
	mends := 0
	for at := low + 1; at < high; {
		if !s.Less(at, at-1) {
			at++
			continue
		}
		if high-low < largeRange {
			return false
		}
		// The two change places, and each goes on its way. An earlier pivot stops the lesser.
		s.Swap(at, at-1)
		for down := at - 1; at-1 > low && down > 0 && s.Less(down, down-1); down-- {
			s.Swap(down, down-1)
		}
		for up := at; up+1 < high && s.Less(up+1, up); up++ {
			s.Swap(up+1, up)
		}
		if mends++; mends == mostMends {
			return false
		}
	}
	return true
}

// tradeSamples replaces the three in the middle by others, drawn by Marsaglia's xorshift from the length.
func tradeSamples[S Sequence](s S, low, high int) {
	length := high - low
	random := uint64(length)
	for i := range 3 {
		random ^= random << 13
		random ^= random >> 7
		random ^= random << 17
		drawn := int(random % (1 << bits.Len(uint(length))))
		s.Swap(low+length/4*2-1+i, low+drawn%length)
	}
}
