// Package sha512 computes the SHA-2 digests that have 64-bit words.
package sha512

import (
	"hash"
	"internal/digest"
)

// The lengths, in bytes, of a digest and of a block of input.
const (
	Size      = 64
	Size384   = 48
	Size256   = 32
	Size224   = 28
	BlockSize = 128
)

// New gives a hash of SHA-512.
func New() hash.Hash { return digest.New("SHA-512", Size, BlockSize) }

// Sum512 gives the SHA-512 digest of data.
func Sum512(data []byte) [Size]byte { return [Size]byte(digest.Of("SHA-512", data)) }

// New384 gives a hash of SHA-384.
func New384() hash.Hash { return digest.New("SHA-384", Size384, BlockSize) }

// Sum384 gives the SHA-384 digest of data.
func Sum384(data []byte) [Size384]byte { return [Size384]byte(digest.Of("SHA-384", data)) }

// New512_256 gives a hash of SHA-512/256.
func New512_256() hash.Hash { return digest.New("SHA-512/256", Size256, BlockSize) }

// Sum512_256 gives the SHA-512/256 digest of data.
func Sum512_256(data []byte) [Size256]byte { return [Size256]byte(digest.Of("SHA-512/256", data)) }

// New512_224 gives a hash of SHA-512/224.
func New512_224() hash.Hash { return digest.New("SHA-512/224", Size224, BlockSize) }

// Sum512_224 gives the SHA-512/224 digest of data.
func Sum512_224(data []byte) [Size224]byte { return [Size224]byte(digest.Of("SHA-512/224", data)) }
