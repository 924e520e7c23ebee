// Atomic operations work through pointers of another type.
package main

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"unsafe"
)

type node struct {
	next  *node
	value int
}

type stats struct {
	top   *node
	sum   float64
	count int32
}

func (s *stats) add(value int) {
	n := &node{value: value}
	top := (*unsafe.Pointer)(unsafe.Pointer(&s.top))
	for {
		old := atomic.LoadPointer(top)
		n.next = (*node)(old)
		if atomic.CompareAndSwapPointer(top, old, unsafe.Pointer(n)) {
			break
		}
	}
	sum := (*uint64)(unsafe.Pointer(&s.sum))
	for {
		old := atomic.LoadUint64(sum)
		if atomic.CompareAndSwapUint64(sum, old, math.Float64bits(math.Float64frombits(old)+0.5)) {
			break
		}
	}
	atomic.AddUint32((*uint32)(unsafe.Pointer(&s.count)), ^uint32(0))
}

func main() {
	var s stats
	var halves struct {
		_    [0]atomic.Int64
		pair [2]uint32
	}
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for i := range 500 {
				s.add(i)
				(*atomic.Uint64)(unsafe.Pointer(&halves.pair)).Add(1<<32 | 2)
			}
		})
	}
	wg.Wait()
	total := 0
	for n := s.top; n != nil; n = n.next {
		total += n.value
	}
	fmt.Println(total, s.sum, s.count, halves.pair)
}
