package sort

// Search gives the least index below n at which f holds, or else n. Once f holds for one index it
// must hold for all later ones.
func Search(n int, f func(int) bool) int {
	low, high := 0, n
	for low < high {
		if middle := low + (high-low)/2; f(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

// Find gives the least index below n at which cmp is not positive, or else n, and reports whether
// cmp is zero there.
func Find(n int, cmp func(int) int) (i int, found bool) {
	i = Search(n, func(at int) bool { return cmp(at) <= 0 })
	return i, i < n && cmp(i) == 0
}

// SearchInts gives the index at which x is, or belongs, in the sorted a.
func SearchInts(a []int, x int) int { return lowerBound(a, x) }

// SearchFloat64s gives the index at which x is, or belongs, in the sorted a.
func SearchFloat64s(a []float64, x float64) int { return lowerBound(a, x) }

// SearchStrings gives the index at which x is, or belongs, in the sorted a.
func SearchStrings(a []string, x string) int { return lowerBound(a, x) }

func lowerBound[E int | float64 | string](a []E, x E) int {
	return Search(len(a), func(at int) bool { return a[at] >= x })
}
