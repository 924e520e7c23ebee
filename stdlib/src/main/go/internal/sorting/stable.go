package sorting

// mostForStableInsertion is the length up to which Go's stable sort is an insertion sort, whose
// steps a short program may print.
const mostForStableInsertion = 20

// Stable sorts the first n elements and keeps equal ones in order. It merge-sorts their indexes,
// and then moves each element at most once, since swaps cost more than comparisons here.
func Stable[S Sequence](s S, n int) {
	if n <= mostForStableInsertion {
		insertion(s, 0, n)
		return
	}
	order, spare := make([]int32, n), make([]int32, n)
	for i := range order {
		order[i] = int32(i)
	}
	for run := 1; run < n; run *= 2 {
		for low := 0; low < n; low += 2 * run {
			merge(s, order, spare, low, min(low+run, n), min(low+2*run, n))
		}
		order, spare = spare, order
	}
	permute(s, order)
}

func merge[S Sequence](s S, from, to []int32, low, middle, high int) {
	left, right := low, middle
	for at := low; at < high; at++ {
		if left == middle || right < high && s.Less(int(from[right]), int(from[left])) {
			to[at] = from[right]
			right++
		} else {
			to[at] = from[left]
			left++
		}
	}
}

// permute brings the element at order[i] to i, for every i, one cycle at a time.
func permute[S Sequence](s S, order []int32) {
	for start := range order {
		at := start
		for source := int(order[at]); source != start; source = int(order[at]) {
			s.Swap(at, source)
			order[at], at = int32(at), source
		}
		order[at] = int32(at)
	}
}
