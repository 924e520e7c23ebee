// Package slices has functions for slices of any element type.
package slices

import "cmp"

// Equal reports whether two slices have the same elements in the same order.
func Equal[S ~[]E, E comparable](s1, s2 S) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = s1[i] == s2[i]
	}
	return same
}

// EqualFunc is Equal with eq to compare the elements.
func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

// Compare gives -1, 0 or +1 as s1 comes before, with or after s2 in dictionary order.
func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

// CompareFunc is Compare with a function for the elements, whose first non-zero result it gives.
func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, compare func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := compare(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(s1), len(s2))
}

// Index gives the first index of v in s, or -1.
func Index[S ~[]E, E comparable](s S, v E) int {
	for i := 0; i < len(s); i++ {
		if s[i] == v {
			return i
		}
	}
	return -1
}

// IndexFunc gives the index of the first element for which f holds, or -1.
func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for i, element := range s {
		if f(element) {
			return i
		}
	}
	return -1
}

// Contains reports whether v is in s.
func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) != -1 }

// ContainsFunc reports whether f holds for any element.
func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }

// Min gives the least element, or a NaN if there is one. It panics if x is empty.
func Min[S ~[]E, E cmp.Ordered](x S) E {
	least := firstOf(x, "Min")
	for _, element := range x {
		least = min(least, element)
	}
	return least
}

// Max gives the greatest element, or a NaN if there is one. It panics if x is empty.
func Max[S ~[]E, E cmp.Ordered](x S) E {
	greatest := firstOf(x, "Max")
	for _, element := range x {
		greatest = max(greatest, element)
	}
	return greatest
}

// MinFunc gives the first of the least elements. It panics if x is empty.
func MinFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	least := firstOf(x, "MinFunc")
	for _, element := range x[1:] {
		if cmp(element, least) < 0 {
			least = element
		}
	}
	return least
}

// MaxFunc gives the first of the greatest elements. It panics if x is empty.
func MaxFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	greatest := firstOf(x, "MaxFunc")
	for _, element := range x[1:] {
		if cmp(element, greatest) > 0 {
			greatest = element
		}
	}
	return greatest
}

func firstOf[S ~[]E, E any](x S, caller string) E {
	if len(x) == 0 {
		panic("slices." + caller + ": empty list")
	}
	return x[0]
}

// BinarySearch gives the first index at which target is, or belongs, in the sorted x, and reports
// whether it is there.
func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	low := 0
	for count := len(x); count > 0; {
		half := count / 2
		if cmp.Less(x[low+half], target) {
			low, count = low+half+1, count-half-1
		} else {
			count = half
		}
	}
	return low, low < len(x) && !cmp.Less(target, x[low])
}

// BinarySearchFunc is BinarySearch with a function that compares an element with the target.
func BinarySearchFunc[S ~[]E, E, T any](x S, target T, cmp func(E, T) int) (int, bool) {
	low := 0
	for count := len(x); count > 0; {
		half := count / 2
		if cmp(x[low+half], target) < 0 {
			low, count = low+half+1, count-half-1
		} else {
			count = half
		}
	}
	return low, low < len(x) && cmp(x[low], target) == 0
}
