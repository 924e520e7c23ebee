// Narrow atomics wrap around, and pointers compare by their target.
package main

import (
	"fmt"
	"math"
	"sync/atomic"
)

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	signed := []int32{math.MaxInt32}
	fmt.Println(atomic.AddInt32(&signed[0], 1), atomic.CompareAndSwapInt32(&signed[0], math.MinInt32, -1), signed)
	unsigned := struct{ n uint32 }{}
	fmt.Println(atomic.AddUint32(&unsigned.n, ^uint32(0)), atomic.AddUint32(&unsigned.n, 2))

	var pair struct{ a, b int }
	var p atomic.Pointer[int]
	p.Store(&pair.a)
	fmt.Println(p.CompareAndSwap(&pair.b, nil), p.CompareAndSwap(&pair.a, &pair.b), p.Swap(nil) == &pair.b)

	var v atomic.Value
	fmt.Println(v.CompareAndSwap(1, 2), v.CompareAndSwap(nil, 2), v.Swap(3), v.Load())
	try(func() { v.Store("three") })
	try(func() { v.Swap(nil) })
	try(func() { v.CompareAndSwap(3, "four") })
	try(func() { atomic.LoadInt64(nil) })
}
