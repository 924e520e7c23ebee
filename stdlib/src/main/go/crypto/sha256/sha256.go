// Package sha256 computes the SHA-2 digests that have 32-bit words.
package sha256

import (
	"hash"
	"internal/digest"
)

// The lengths, in bytes, of a digest and of a block of input.
const (
	Size      = 32
	Size224   = 28
	BlockSize = 64
)

// New gives a hash of SHA-256.
func New() hash.Hash { return digest.New("SHA-256", Size, BlockSize) }

// Sum256 gives the SHA-256 digest of data.
func Sum256(data []byte) [Size]byte { return [Size]byte(digest.Of("SHA-256", data)) }

// New224 gives a hash of SHA-224.
func New224() hash.Hash { return digest.New("SHA-224", Size224, BlockSize) }

// Sum224 gives the SHA-224 digest of data.
func Sum224(data []byte) [Size224]byte { return [Size224]byte(digest.Of("SHA-224", data)) }
