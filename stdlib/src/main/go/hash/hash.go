// Package hash has the interfaces of hash functions.
package hash

import "io"

// Hash digests what is written to it. Its Write never fails.
type Hash interface {
	io.Writer
	// Sum appends the digest so far to b, and changes nothing.
	Sum(b []byte) []byte
	Reset()
	// Size gives the length of the digest.
	Size() int
	// BlockSize gives the length whose multiples are written most efficiently.
	BlockSize() int
}

// Hash32 is a Hash of 32 bits.
type Hash32 interface {
	Hash
	Sum32() uint32
}

// Hash64 is a Hash of 64 bits.
type Hash64 interface {
	Hash
	Sum64() uint64
}

// Cloner is a Hash that can be copied in mid-stream.
type Cloner interface {
	Hash
	Clone() (Cloner, error)
}

// XOF is a hash with output of any length.
type XOF interface {
	io.Writer
	io.Reader
	Reset()
	BlockSize() int
}
