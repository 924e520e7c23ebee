// Package sha1 computes SHA-1, which is broken and is no defence against an attacker.
package sha1

import (
	"hash"
	"internal/digest"
)

// The lengths, in bytes, of a digest and of a block of input.
const (
	Size      = 20
	BlockSize = 64
)

// New gives a hash of SHA-1.
func New() hash.Hash { return digest.New("SHA-1", Size, BlockSize) }

// Sum gives the SHA-1 digest of data.
func Sum(data []byte) [Size]byte { return [Size]byte(digest.Of("SHA-1", data)) }
