// Package rand draws pseudo-random numbers, in Go's own sequence for each seed. It is not for
// secrets.
package rand

import (
	"internal/sampling"
	"math"
	"math/bits"
)

// Source gives numbers spread evenly over all of uint64.
type Source interface{ Uint64() uint64 }

// Rand shapes the numbers of a Source. It is for one goroutine at a time.
type Rand struct{ source Source }

// New gives a Rand that draws from src.
func New(src Source) *Rand { return &Rand{src} }

// These give any value of their type that is not negative.

func (r *Rand) Uint64() uint64 { return r.source.Uint64() }
func (r *Rand) Uint() uint     { return uint(r.Uint64()) }
func (r *Rand) Uint32() uint32 { return uint32(r.Uint64() >> 32) }
func (r *Rand) Int64() int64   { return int64(r.Uint64() & math.MaxInt64) }
func (r *Rand) Int() int       { return int(r.Int64()) }
func (r *Rand) Int32() int32   { return int32(r.Uint64() >> 33) }

// These give a number in [0, n), and panic if there is none.

func (r *Rand) Uint64N(n uint64) uint64 { return below(r, n, "Uint64N") }
func (r *Rand) UintN(n uint) uint       { return below(r, n, "UintN") }
func (r *Rand) Uint32N(n uint32) uint32 { return below(r, n, "Uint32N") }
func (r *Rand) Int64N(n int64) int64    { return below(r, n, "Int64N") }
func (r *Rand) IntN(n int) int          { return below(r, n, "IntN") }
func (r *Rand) Int32N(n int32) int32    { return below(r, n, "Int32N") }

type intType interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

// below masks for a power of two, and otherwise uses Lemire's multiplication.
func below[Int intType](r *Rand, bound Int, caller string) Int {
	if bound <= 0 {
		panic("invalid argument to " + caller)
	}
	n := uint64(bound)
	if bits.OnesCount64(n) == 1 {
		return Int(r.Uint64() & (n - 1))
	}
	for {
		if result, low := bits.Mul64(r.Uint64(), n); low >= n || low >= -n%n {
			return Int(result)
		}
	}
}

// Float64 gives a number in [0, 1).
func (r *Rand) Float64() float64 { return float64(r.Int64()&(1<<53-1)) * 0x1p-53 }

// Float32 gives a number in [0, 1).
func (r *Rand) Float32() float32 { return float32(r.Uint32()&(1<<24-1)) * 0x1p-24 }

// NormFloat64 draws from the normal distribution with mean 0 and deviation 1.
func (r *Rand) NormFloat64() (x float64) {
	for accepted := false; !accepted; {
		draw := r.Uint64()
		x, accepted = sampling.Normal(int32(draw), uint32(draw>>32), r)
	}
	return x
}

// ExpFloat64 draws from the exponential distribution with mean 1.
func (r *Rand) ExpFloat64() (x float64) {
	for accepted := false; !accepted; {
		draw := r.Uint64()
		x, accepted = sampling.Exponential(uint32(draw), uint32(draw>>32), r)
	}
	return x
}

// Perm gives the numbers of [0, n) in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// Shuffle puts n elements in a random order.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for ; n > 1; n-- {
		swap(n-1, r.IntN(n))
	}
}

// Zipf draws from a Zipf distribution.
type Zipf struct{ law *sampling.Zipf }

// NewZipf gives k in [0, imax] a chance in proportion to (v + k) ** -s. The result is nil unless
// s > 1 and v >= 1.
func NewZipf(r *Rand, s float64, v float64, imax uint64) *Zipf {
	if s <= 1 || v < 1 {
		return nil
	}
	return &Zipf{sampling.NewZipf(r, s, v, imax)}
}

// Uint64 gives the next k.
func (z *Zipf) Uint64() uint64 {
	if z == nil {
		panic("rand: nil Zipf")
	}
	return z.law.Draw()
}
