package slices

import (
	"cmp"
	"internal/sorting"
)

type ascending[E cmp.Ordered] []E

func (s ascending[E]) Less(i, j int) bool { return cmp.Less(s[i], s[j]) }
func (s ascending[E]) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

type comparing[E any] struct {
	elements []E
	compare  func(a, b E) int
}

func (s *comparing[E]) Less(i, j int) bool { return s.compare(s.elements[i], s.elements[j]) < 0 }

func (s *comparing[E]) Swap(i, j int) {
	s.elements[i], s.elements[j] = s.elements[j], s.elements[i]
}

// Sort puts x in ascending order, with NaNs first.
func Sort[S ~[]E, E cmp.Ordered](x S) { sorting.Quick(ascending[E](x), len(x)) }

// SortFunc puts x in the order of cmp, which is negative when a comes before b.
func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	sorting.Quick(&comparing[E]{x, cmp}, len(x))
}

// SortStableFunc is SortFunc that keeps equal elements in their order.
func SortStableFunc[S ~[]E, E any](x S, cmp func(a, b E) int) {
	sorting.Stable(&comparing[E]{x, cmp}, len(x))
}

// IsSorted reports whether x is in ascending order.
func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return sorting.IsSorted(ascending[E](x), len(x)) }

// IsSortedFunc reports whether x is in the order of cmp.
func IsSortedFunc[S ~[]E, E any](x S, cmp func(a, b E) int) bool {
	return sorting.IsSorted(&comparing[E]{x, cmp}, len(x))
}
