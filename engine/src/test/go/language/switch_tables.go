// Switches that translate to tables, and comparisons with short constant strings.
package main

import (
	"fmt"
	"math"
)

func dense(n int) string {
	switch n {
	case -2:
		return "a"
	case 0, 1:
		return "b"
	case 3:
		fallthrough
	case 4, 7:
		return "c"
	case 8:
	default:
		return "-"
	}
	return "d"
}

func clusters(n uint64) int {
	switch n {
	case 1, 2, 3, 4, 5, 6:
		return 1
	case 1000, 1001, 1002, 1003, 1005, 1006:
		return 2
	case math.MaxUint64, math.MaxUint64 - 1, math.MaxInt32, math.MaxInt32 - 2:
		return 3
	}
	return 0
}

func extremes(n int64) (kind int) {
	for range 2 {
		switch n {
		case math.MaxInt32 - 5, math.MaxInt32 - 4, math.MaxInt32 - 2:
			kind++
			continue
		case math.MaxInt32 - 1, math.MaxInt32:
			kind += 10
		}
		kind += 100
	}
	return kind
}

func word(s string) int {
	switch s {
	case "a":
		return 1
	case "a\x00":
		return 2
	case "abc":
		return 3
	case "\xffbcdefg":
		return 4
	case "abcdefgh":
		return 5
	}
	if len(s) > 2 && s[1:3] == "bc" {
		return 6
	}
	return 0
}

func main() {
	for n := -3; n < 10; n++ {
		fmt.Print(dense(n), dense(n+1<<32), dense(n+math.MinInt64/2), " ")
	}
	fmt.Println()
	for _, n := range []uint64{0, 1, 6, 7, 1000, 1004, 1006, 1<<32 + 1, 1<<31 - 1, 1<<31 - 2, 1<<64 - 1, 1<<64 - 3} {
		fmt.Print(clusters(n), " ")
	}
	fmt.Println()
	for n := int64(math.MaxInt32 - 6); n < math.MaxInt32+3; n++ {
		fmt.Print(extremes(n), " ")
	}
	fmt.Println()
	for _, s := range []string{"", "a", "b", "a\x00", "aa", "abc", "acc", "xabc"[1:], "\xffbcdefg", "\xffbcXefg", "abcdefgh"} {
		fmt.Print(word(s), " ")
	}
	fmt.Println()
}
