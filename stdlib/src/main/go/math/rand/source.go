package rand

import "math"

// Each number is the sum of those drawn longLag and shortLag steps before.
const longLag, shortLag = 607, 273

// rngSource is a lagged Fibonacci generator. Its name shows under %T, so it is Go's.
type rngSource struct {
	history [longLag]uint64 // a ring, written downwards
	latest  int
}

// NewSource gives the Source64 of a seed. It is for one goroutine at a time.
func NewSource(seed int64) Source {
	source := &rngSource{}
	source.Seed(seed)
	return source
}

// Seed mixes warmState with the output of Park and Miller's generator, which cannot start from 0.
func (s *rngSource) Seed(seed int64) {
	const multiplier, modulus, insteadOfZero, discarded = 48271, math.MaxInt32, 89482311, 20
	x := (seed%modulus + modulus) % modulus
	if x == 0 {
		x = insteadOfZero
	}
	for range discarded {
		x = x * multiplier % modulus
	}
	for i := range s.history {
		var noise, warm uint64
		for range 3 {
			x = x * multiplier % modulus
			noise = noise<<20 ^ uint64(x)
		}
		for at := 8 * i; at < 8*i+8; at++ {
			warm = warm<<8 | uint64(warmState[at])
		}
		s.history[i] = warm ^ noise
	}
	s.latest = longLag - shortLag
}

func (s *rngSource) Uint64() uint64 {
	if s.latest == 0 {
		s.latest = longLag
	}
	s.latest--
	s.history[s.latest] += s.history[(s.latest+shortLag)%longLag]
	return s.history[s.latest]
}

func (s *rngSource) Int63() int64 { return int64(s.Uint64() & math.MaxInt64) }
