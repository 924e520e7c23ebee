// Handles are equal when their values are, and only within one type.
package main

import (
	"fmt"
	"math"
	"strings"
	"unique"
)

func main() {
	a, b := unique.Make("aa"), unique.Make(strings.Repeat("a", 2))
	fmt.Println(a == b, a == unique.Make("b"), b.Value())
	fmt.Println(unique.Make(1).Value(), unique.Make[any](1).Value(), unique.Make[any](nil) == unique.Make[any](nil))
	fmt.Println(unique.Make(math.NaN()) == unique.Make(math.NaN()), unique.Make([2]int{1, 2}) == unique.Make([2]int{1, 2}))
}
