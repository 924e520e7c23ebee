// Package sort sorts and searches slices and other indexed collections.
package sort

import (
	"cmp"
	"internal/sorting"
	"slices"
)

// Interface is a collection whose elements can be compared and exchanged by index.
type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
}

// Sort puts data in ascending order. Equal elements may change places.
func Sort(data Interface) { sorting.Quick(data, data.Len()) }

// Stable puts data in ascending order and keeps equal elements in theirs.
func Stable(data Interface) { sorting.Stable(data, data.Len()) }

// IsSorted reports whether data is in ascending order.
func IsSorted(data Interface) bool { return sorting.IsSorted(data, data.Len()) }

type reverse struct{ Interface }

func (r reverse) Less(i, j int) bool { return r.Interface.Less(j, i) }

// Reverse gives a view of data with the opposite order.
func Reverse(data Interface) Interface { return &reverse{data} }

// IntSlice is an Interface over ints.
type IntSlice []int

func (x IntSlice) Len() int           { return len(x) }
func (x IntSlice) Less(i, j int) bool { return x[i] < x[j] }
func (x IntSlice) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x IntSlice) Sort()              { Ints(x) }
func (x IntSlice) Search(v int) int   { return SearchInts(x, v) }

// Float64Slice is an Interface over floats, with NaNs first.
type Float64Slice []float64

func (x Float64Slice) Len() int             { return len(x) }
func (x Float64Slice) Less(i, j int) bool   { return cmp.Less(x[i], x[j]) }
func (x Float64Slice) Swap(i, j int)        { x[i], x[j] = x[j], x[i] }
func (x Float64Slice) Sort()                { Float64s(x) }
func (x Float64Slice) Search(v float64) int { return SearchFloat64s(x, v) }

// StringSlice is an Interface over strings.
type StringSlice []string

func (x StringSlice) Len() int            { return len(x) }
func (x StringSlice) Less(i, j int) bool  { return x[i] < x[j] }
func (x StringSlice) Swap(i, j int)       { x[i], x[j] = x[j], x[i] }
func (x StringSlice) Sort()               { Strings(x) }
func (x StringSlice) Search(v string) int { return SearchStrings(x, v) }

// Ints puts x in ascending order.
func Ints(x []int) { slices.Sort(x) }

// Float64s puts x in ascending order, with NaNs first.
func Float64s(x []float64) { slices.Sort(x) }

// Strings puts x in ascending order.
func Strings(x []string) { slices.Sort(x) }

// IntsAreSorted reports whether x is in ascending order.
func IntsAreSorted(x []int) bool { return slices.IsSorted(x) }

// Float64sAreSorted reports whether x is in ascending order, with NaNs first.
func Float64sAreSorted(x []float64) bool { return slices.IsSorted(x) }

// StringsAreSorted reports whether x is in ascending order.
func StringsAreSorted(x []string) bool { return slices.IsSorted(x) }
