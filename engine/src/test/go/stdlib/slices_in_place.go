// What the editing functions leave in the old array, also when the new elements come from it.
package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

func main() {
	for _, edit := range []func(s []int) []int{
		func(s []int) []int { return slices.Insert(s, 1, s[2:4]...) },
		func(s []int) []int { return slices.Insert(s, 2, s...) },
		func(s []int) []int { return slices.Insert(s, 5, 9) },
		func(s []int) []int { return slices.Replace(s, 0, 1, s[2:]...) },
		func(s []int) []int { return slices.Replace(s, 1, 4, s[4]) },
		func(s []int) []int { return slices.Delete(s, 1, 3) },
		func(s []int) []int { return slices.DeleteFunc(s, func(n int) bool { return n%2 == 1 }) },
		func(s []int) []int { return slices.CompactFunc(s, func(a, b int) bool { return a/2 == b/2 }) },
		func(s []int) []int { return slices.Grow(s, 4) },
	} {
		array := [8]int{1, 2, 3, 4, 5, 6, 7, 8}
		edited := edit(array[:5])
		fmt.Println(edited, cap(edited), array)
	}
	var buffer bytes.Buffer
	var builder strings.Builder
	for i := range 12 {
		buffer.WriteString(strings.Repeat("x", i*9))
		buffer.Next(i * 5)
		builder.WriteString(strings.Repeat("x", i*9))
		builder.Grow(i)
		fmt.Print(buffer.Cap(), ":", builder.Cap(), " ")
	}
	fmt.Println()
}
