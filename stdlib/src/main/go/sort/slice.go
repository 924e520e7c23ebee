//gmpgo:natives sort.SortNatives

package sort

import "internal/sorting"

// sliceLen panics unless x holds a slice.
func sliceLen(x any) int
func swapElements(x any, i, j int)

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

// SliceIsSorted is IsSorted for the slice x.
func SliceIsSorted(x any, less func(i, j int) bool) bool {
	return sorting.IsSorted(&anySlice{x, less}, sliceLen(x))
}
