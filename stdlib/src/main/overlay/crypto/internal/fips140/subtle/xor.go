package subtle

import "unsafe"

//gmpgo:omit xor_generic.go

// xorBytes takes a byte at a time, since bytes cannot be viewed as a slice of words.
func xorBytes(dst, a, b *byte, n int) {
	to, x, y := unsafe.Slice(dst, n), unsafe.Slice(a, n), unsafe.Slice(b, n)
	for i := range to {
		to[i] = x[i] ^ y[i]
	}
}
