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

// A task is a range to sort, with what is known from the split that made it.
type task struct {
	low, high, lives  int
	lopsided, churned bool
}

// Quick sorts the first n elements.
func Quick[S Sequence](s S, n int) {
	if n <= smallRange {
		insertion(s, 0, n)
		return
	}
	// The smaller side of a split is taken first, so the agenda stays under log n tasks.
	agenda := []*task{{high: n, lives: bits.Len(uint(n))}}
	for len(agenda) > 0 {
		t := agenda[len(agenda)-1]
		if smaller, finished := advance(s, t); finished {
			agenda = agenda[:len(agenda)-1]
		} else if smaller != nil {
			agenda = append(agenda, smaller)
		}
	}
}

// advance finishes t or shrinks it. It may split off the smaller side as a task of its own.
func advance[S Sequence](s S, t *task) (smaller *task, finished bool) {
	low, high := t.low, t.high
	switch {
	case high-low <= smallRange:
		insertion(s, low, high)
		return nil, true
	case t.lives == 0:
		heapsort(s, low, high)
		return nil, true
	case t.lopsided:
		t.lives--
		tradeSamples(s, low, high)
	}
	pivot, ordered := orient(s, low, high)
	if ordered && !t.lopsided && !t.churned && mend(s, low, high) {
		return nil, true
	}
	isLeast := low > 0 && !s.Less(low-1, pivot)
	s.Swap(low, pivot)
	boundary, churned := split(s, low, high, isLeast)
	if isLeast {
		t.low = boundary
		return nil, false
	}
	pivot = boundary - 1
	s.Swap(pivot, low)
	t.churned, t.lopsided = churned, min(pivot-low, high-pivot) < (high-low)/lopsidedDivisor
	if pivot-low < high-pivot {
		t.low = boundary
		return &task{low: low, high: pivot, lives: t.lives}, false
	}
	t.high = pivot
	return &task{low: boundary, high: high, lives: t.lives}, false
}

// split is Hoare's partition about the element at low, which stays there. It gives the start of the
// right side, and whether anything moved.
func split[S Sequence](s S, low, high int, tiesGoLeft bool) (boundary int, churned bool) {
	left, right := low+1, high // the unread lie between
	for {
		for left < right && goesLeft(s, left, low, tiesGoLeft) {
			left++
		}
		for left < right && !goesLeft(s, right-1, low, tiesGoLeft) {
			right--
		}
		if left >= right {
			return right, churned
		}
		right--
		s.Swap(left, right)
		left, churned = left+1, true
	}
}

func goesLeft[S Sequence](s S, at, pivot int, tiesGoLeft bool) bool {
	if tiesGoLeft {
		return !s.Less(pivot, at)
	}
	return s.Less(at, pivot)
}

// orient picks a pivot from around the quartiles, and reports whether the samples ascend. If nine
// of them descend, it turns the range round so that they do.
func orient[S Sequence](s S, low, high int) (pivot int, ordered bool) {
	step := (high - low) / 4
	first, second, third := low+step, low+2*step, low+3*step
	descents := 0
	if high-low >= largeRange {
		first = middleOf(s, first-1, first, first+1, &descents)
		second = middleOf(s, second-1, second, second+1, &descents)
		third = middleOf(s, third-1, third, third+1, &descents)
	}
	pivot = middleOf(s, first, second, third, &descents)
	if descents < 4*3 {
		return pivot, descents == 0
	}
	for i := range (high - low) / 2 {
		s.Swap(low+i, high-1-i)
	}
	return high - 1 - (pivot - low), true
}

// middleOf bubble-sorts three places by their elements, adds up the exchanges, and gives the median's.
func middleOf[S Sequence](s S, a, b, c int, descents *int) int {
	for _, upperPair := range [...]bool{false, true, false} {
		if upperPair && s.Less(c, b) {
			b, c = c, b
			*descents++
		} else if !upperPair && s.Less(b, a) {
			a, b = b, a
			*descents++
		}
	}
	return b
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
