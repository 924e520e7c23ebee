// A year that no Time can hold overflows to Go's instant.
package main

import (
	"fmt"
	"math"
	"time"
)

func main() {
	const first = -292277022400
	for _, year := range []int{first + 1, first, first - 1, -1e12, -1 << 62, math.MinInt64, 1e12, 1 << 62, math.MaxInt64} {
		for _, month := range []time.Month{-20, time.February, time.March, 30} {
			fmt.Print(time.Date(year, month, 29, 1, 2, 3, 0, time.UTC).Unix(), " ")
		}
		fmt.Println()
	}
}
