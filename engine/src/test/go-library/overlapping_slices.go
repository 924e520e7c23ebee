// Go's library asks whether two slices overlap: at every distance, for each kind of element, and through a view.
package main

import (
	"crypto/rc4"
	"fmt"
	"hash/fnv"
	"slices"
	"unsafe"
)

// edits inserts and replaces with every part of the slice's own array.
func edits[E any](fresh func() []E) uint32 {
	sum := fnv.New32a()
	for from := range 8 {
		for to := from; to <= min(from+3, 8); to++ {
			for at := range 4 {
				s := fresh()
				fmt.Fprint(sum, slices.Insert(s[:4], at, s[from:to]...))
				s = fresh()
				fmt.Fprint(sum, slices.Replace(s[:4], at, at+1, s[from:to]...))
			}
		}
	}
	return sum.Sum32()
}

func numbered[E any](element func(i int) E) func() []E {
	return func() []E {
		s := make([]E, 8)
		for i := range s {
			s[i] = element(i)
		}
		return s
	}
}

func refused(dst, src []byte) (panicked bool) {
	defer func() { panicked = recover() != nil }()
	cipher, _ := rc4.NewCipher([]byte("key"))
	cipher.XORKeyStream(dst, src)
	return false
}

func main() {
	type pair struct{ a, b int }
	fmt.Println(
		edits(numbered(func(i int) int { return i })),
		edits(numbered(func(i int) pair { return pair{i, -i} })),
		edits(numbered(func(i int) [2]int16 { return [2]int16{int16(i), 1} })),
		edits(numbered(func(int) struct{} { return struct{}{} })),
	)

	words := make([]uint32, 3)
	view := func() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 12) }
	plain := make([]byte, 12)
	for at := range 9 {
		fmt.Println(refused(plain[at:at+4], plain[4:8]), refused(view()[at:at+4], view()[4:8]), refused(view()[at:at+4], plain[4:8]))
	}
}
