//gmpgo:natives math.BitsNatives

// Package bits counts and moves the bits of unsigned integers.
package bits

// UintSize is the number of bits in a uint.
const UintSize = 64

// LeadingZeros64 gives the number of zero bits above the highest one bit of x.
func LeadingZeros64(x uint64) int
func LeadingZeros(x uint) int     { return LeadingZeros64(uint64(x)) }
func LeadingZeros8(x uint8) int   { return 8 - Len8(x) }
func LeadingZeros16(x uint16) int { return 16 - Len16(x) }
func LeadingZeros32(x uint32) int { return 32 - Len32(x) }

// TrailingZeros64 gives the number of zero bits below the lowest one bit of x.
func TrailingZeros64(x uint64) int
func TrailingZeros(x uint) int     { return TrailingZeros64(uint64(x)) }
func TrailingZeros8(x uint8) int   { return TrailingZeros64(uint64(x) | 1<<8) }
func TrailingZeros16(x uint16) int { return TrailingZeros64(uint64(x) | 1<<16) }
func TrailingZeros32(x uint32) int { return TrailingZeros64(uint64(x) | 1<<32) }

// OnesCount64 gives the number of one bits in x.
func OnesCount64(x uint64) int
func OnesCount(x uint) int     { return OnesCount64(uint64(x)) }
func OnesCount8(x uint8) int   { return OnesCount64(uint64(x)) }
func OnesCount16(x uint16) int { return OnesCount64(uint64(x)) }
func OnesCount32(x uint32) int { return OnesCount64(uint64(x)) }

// Len64 gives the number of bits that x needs.
func Len64(x uint64) int { return 64 - LeadingZeros64(x) }
func Len(x uint) int     { return Len64(uint64(x)) }
func Len8(x uint8) int   { return Len64(uint64(x)) }
func Len16(x uint16) int { return Len64(uint64(x)) }
func Len32(x uint32) int { return Len64(uint64(x)) }

// RotateLeft64 turns x left by k bits, or right if k is negative.
func RotateLeft64(x uint64, k int) uint64
func RotateLeft(x uint, k int) uint       { return uint(RotateLeft64(uint64(x), k)) }
func RotateLeft8(x uint8, k int) uint8    { return x<<uint(k&7) | x>>uint(-k&7) }
func RotateLeft16(x uint16, k int) uint16 { return x<<uint(k&15) | x>>uint(-k&15) }
func RotateLeft32(x uint32, k int) uint32 { return x<<uint(k&31) | x>>uint(-k&31) }

// Reverse64 gives the bits of x in the opposite order.
func Reverse64(x uint64) uint64
func Reverse(x uint) uint       { return uint(Reverse64(uint64(x))) }
func Reverse8(x uint8) uint8    { return uint8(Reverse64(uint64(x)) >> 56) }
func Reverse16(x uint16) uint16 { return uint16(Reverse64(uint64(x)) >> 48) }
func Reverse32(x uint32) uint32 { return uint32(Reverse64(uint64(x)) >> 32) }

// ReverseBytes64 gives the bytes of x in the opposite order.
func ReverseBytes64(x uint64) uint64
func ReverseBytes(x uint) uint       { return uint(ReverseBytes64(uint64(x))) }
func ReverseBytes16(x uint16) uint16 { return RotateLeft16(x, 8) }
func ReverseBytes32(x uint32) uint32 { return uint32(ReverseBytes64(uint64(x)) >> 32) }
