// Equal values must hash alike. Others may, but these do not under Go.
package main

import (
	"fmt"
	"hash/maphash"
	"math"
)

type key struct {
	name string
	_    int
	more [2]any
}

func main() {
	seed := maphash.MakeSeed()
	p := new(int)
	values := []any{
		nil, 2, 4, uint8(3), "", "a", "\x00a", "0123456789", "1123456789", true, p, new(int), 1.5i,
		key{name: "b"}, key{more: [2]any{p}}, key{more: [2]any{p, p}}, math.NaN(),
	}
	for _, a := range values {
		for _, b := range values {
			if (maphash.Comparable(seed, a) == maphash.Comparable(seed, b)) != (a == b) {
				fmt.Println("wrong for", a, b)
			}
		}
	}
	fmt.Println(maphash.Comparable(seed, 0.0) == maphash.Comparable(seed, math.Copysign(0, -1)))
	var ab, ba maphash.Hash
	ba.SetSeed(ab.Seed())
	for i := range 2 {
		maphash.WriteComparable(&ab, i)
		maphash.WriteComparable(&ba, 1-i)
	}
	fmt.Println(ab.Sum64() == ba.Sum64())
	defer func() { fmt.Println(recover()) }()
	maphash.Comparable[any](seed, []int{})
}
