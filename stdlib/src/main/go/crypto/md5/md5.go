// Package md5 computes MD5, which is broken and is no defence against an attacker.
package md5

import (
	"hash"
	"internal/digest"
)

// The lengths, in bytes, of a digest and of a block of input.
const (
	Size      = 16
	BlockSize = 64
)

// New gives a hash of MD5.
func New() hash.Hash { return digest.New("MD5", Size, BlockSize) }

// Sum gives the MD5 digest of data.
func Sum(data []byte) [Size]byte { return [Size]byte(digest.Of("MD5", data)) }
