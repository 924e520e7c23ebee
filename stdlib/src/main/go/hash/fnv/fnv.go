// Package fnv has the hashes of Fowler, Noll and Vo. FNV-1 multiplies by a prime and then mixes in
// a byte, and FNV-1a does so in the other order.
package fnv

import (
	"errors"
	"hash"
	"internal/endian"
	"math/bits"
)

func New32() hash.Hash32  { return sum32{start(4, false)} }
func New32a() hash.Hash32 { return sum32{start(4, true)} }
func New64() hash.Hash64  { return sum64{start(8, false)} }
func New64a() hash.Hash64 { return sum64{start(8, true)} }
func New128() hash.Hash   { return start(16, false) }
func New128a() hash.Hash  { return start(16, true) }

// Each size has only its own Sum method, since a type switch tells them apart by that.
type (
	sum32 struct{ *sum }
	sum64 struct{ *sum }
)

func (s sum32) Sum32() uint32 { return uint32(s.lo) }
func (s sum64) Sum64() uint64 { return s.lo }

func (s sum32) Clone() (hash.Cloner, error) { return sum32{new(*s.sum)}, nil }
func (s sum64) Clone() (hash.Cloner, error) { return sum64{new(*s.sum)}, nil }

// sum serves every size, since low bits never depend on higher ones.
type sum struct {
	hi, lo   uint64
	prime    uint64 // its low 64 bits
	size     int
	mixFirst bool
}

// The 128-bit prime has this one bit in its upper half.
const widePrimeBit = 88 - 64

func start(size int, mixFirst bool) *sum {
	s := &sum{size: size, mixFirst: mixFirst}
	s.Reset()
	return s
}

func (s *sum) Reset() {
	switch s.size {
	case 4:
		s.lo, s.prime = 0x811c9dc5, 1<<24|0x193
	case 8:
		s.lo, s.prime = 0xcbf29ce484222325, 1<<40|0x1b3
	default:
		s.hi, s.lo, s.prime = 0x6c62272e07bb0142, 0x62b821756295c58d, 0x13b
	}
}

func (s *sum) Write(data []byte) (int, error) {
	lo := s.lo
	for _, b := range data {
		if s.mixFirst {
			lo ^= uint64(b)
		}
		if s.size == 16 {
			carry, _ := bits.Mul64(lo, s.prime)
			s.hi = s.hi*s.prime + lo<<widePrimeBit + carry
		}
		if lo *= s.prime; !s.mixFirst {
			lo ^= uint64(b)
		}
	}
	s.lo = lo
	return len(data), nil
}

func (s *sum) Sum(b []byte) []byte {
	if s.size == 16 {
		b = endian.AppendBig(b, 8, s.hi)
	}
	return endian.AppendBig(b, min(s.size, 8), s.lo)
}

func (s *sum) Size() int      { return s.size }
func (s *sum) BlockSize() int { return 1 }

func (s *sum) Clone() (hash.Cloner, error) {
	clone := *s
	return &clone, nil
}

// stateMark begins a saved state. It numbers the six hashes from 1, by size and then by order.
func (s *sum) stateMark() string {
	number := byte(2*bits.Len(uint(s.size/8)) + 1)
	if s.mixFirst {
		number++
	}
	return "fnv" + string(number)
}

func (s *sum) MarshalBinary() ([]byte, error) { return s.AppendBinary(nil) }

func (s *sum) AppendBinary(b []byte) ([]byte, error) { return s.Sum(append(b, s.stateMark()...)), nil }

func (s *sum) UnmarshalBinary(state []byte) error {
	mark, low := s.stateMark(), min(s.size, 8)
	switch {
	case len(state) < len(mark) || string(state[:len(mark)]) != mark:
		return errors.New("hash/fnv: invalid hash state identifier")
	case len(state) != len(mark)+s.size:
		return errors.New("hash/fnv: invalid hash state size")
	case s.size == 16:
		s.hi = endian.Big(state[len(mark):], 8)
	}
	s.lo = endian.Big(state[len(state)-low:], low)
	return nil
}
