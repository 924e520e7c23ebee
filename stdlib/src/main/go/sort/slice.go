//gmpgo:natives sort.SortNatives

package sort

import "internal/sorting"

// measure gives the name of the kind of x, and its length, or -1 if it has none.
func measure(x any) (length int, kind string)
func swapElements(x any, i, j int)

// A kindError is worded as Go's is, which sorts by reflection.
type kindError struct{ method, kind string }

func (e *kindError) Error() string {
	return "reflect: call of " + e.method + " on " + e.kind + " Value"
}

// sliceLen panics unless x holds a slice.
func sliceLen(x any) int {
	length, kind := measure(x)
	if kind != "slice" {
		panic(&kindError{"Swapper", kind})
	}
	return length
}

// anySlice is a sequence over a slice whose type only the VM knows.
type anySlice struct {
	slice any
	less  func(i, j int) bool
}

func (s *anySlice) Less(i, j int) bool { return s.less(i, j) }
func (s *anySlice) Swap(i, j int)      { swapElements(s.slice, i, j) }

// Slice is Sort for the slice x, whose elements less compares by index.
func Slice(x any, less func(i, j int) bool) { sorting.Quick(&anySlice{x, less}, sliceLen(x)) }

// SliceStable is Stable for the slice x.
func SliceStable(x any, less func(i, j int) bool) { sorting.Stable(&anySlice{x, less}, sliceLen(x)) }

// SliceIsSorted is IsSorted for the slice x, or for anything else that has a length.
func SliceIsSorted(x any, less func(i, j int) bool) bool {
	length, kind := measure(x)
	if length < 0 {
		panic(&kindError{"reflect.Value.Len", kind})
	}
	return sorting.IsSorted(&anySlice{x, less}, length)
}
