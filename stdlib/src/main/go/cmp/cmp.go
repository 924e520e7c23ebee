// Package cmp compares ordered values. A NaN comes before every number and equals any NaN.
package cmp

// Ordered is every type that has the operator <.
type Ordered interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64 |
		~string
}

// Less reports whether x comes before y.
func Less[T Ordered](x, y T) bool { return x < y || x != x && y == y }

// Compare gives -1, 0 or +1 as x comes before, with or after y.
func Compare[T Ordered](x, y T) int {
	if Less(x, y) {
		return -1
	}
	if Less(y, x) {
		return +1
	}
	return 0
}

// Or gives the first of vals that is not the zero value, or else the zero value.
func Or[T comparable](vals ...T) (first T) {
	for i := range vals {
		if vals[i] != first {
			return vals[i]
		}
	}
	return first
}
