// An unstable sort leaves equal elements in the order that Go's does, whatever the input's pattern.
package main

import (
	"fmt"
	"slices"
	"sort"
)

type item struct{ key, id int }

func checksum(items []item) (sum uint32) {
	for _, it := range items {
		sum = sum*31 + uint32(it.id)
	}
	return sum
}

func byKey(a, b item) int { return a.key - b.key }

// hostile builds, as McIlroy's adversary does, an input on which the sort must turn to heapsort.
func hostile(n int) []int {
	keys, order := slices.Repeat([]int{n}, n), make([]int, n)
	for i := range order {
		order[i] = i
	}
	fixed, candidate := 0, 0
	slices.SortFunc(order, func(a, b int) int {
		if keys[a] == n && keys[b] == n {
			if a == candidate {
				keys[a] = fixed
			} else {
				keys[b] = fixed
			}
			fixed++
		}
		if keys[a] == n {
			candidate = a
		} else if keys[b] == n {
			candidate = b
		}
		return keys[a] - keys[b]
	})
	return keys
}

func main() {
	for _, n := range []int{0, 1, 12, 13, 21, 49, 50, 131, 700} {
		worst := hostile(n)
		fmt.Print(n)
		for _, key := range []func(int) int{
			func(i int) int { return i * i * 7919 % 17 },
			func(i int) int { return i * 7919 % 1009 / 3 },
			func(i int) int { return -i },
			func(i int) int { return i/3 - i%97/96*20 },
			func(i int) int { return min(i, n-i) / 2 },
			func(i int) int { return worst[i] },
		} {
			items := make([]item, n)
			for i := range items {
				items[i] = item{key(i), i}
			}
			generic, stable := slices.Clone(items), slices.Clone(items)
			comparisons := 0
			sort.Slice(items, func(i, j int) bool { comparisons++; return items[i].key < items[j].key })
			slices.SortFunc(generic, byKey)
			slices.SortStableFunc(stable, byKey)
			fmt.Print(" ", comparisons, checksum(items)+3*checksum(generic), checksum(stable))
		}
		fmt.Println()
	}
}
