// Package rand draws pseudo-random numbers, in Go's own sequence for each seed. It is not for
// secrets.
package rand

import (
	"internal/sampling"
	"math"
)

// Source gives numbers spread evenly over [0, 1<<63).
type Source interface {
	Int63() int64
	Seed(seed int64)
}

// Source64 is a Source that can also give 64 bits at once.
type Source64 interface {
	Source
	Uint64() uint64
}

// Rand shapes the numbers of a Source. It is for one goroutine at a time.
type Rand struct {
	source Source

	// What Read has left of its last number.
	unread      int64
	unreadBytes int
}

// New gives a Rand that draws from src.
func New(src Source) *Rand { return &Rand{source: src} }

// Seed starts the sequence of the given seed.
func (r *Rand) Seed(seed int64) {
	r.source.Seed(seed)
	r.unreadBytes = 0
}

// These give any value of their type that is not negative.

func (r *Rand) Int63() int64   { return r.source.Int63() }
func (r *Rand) Int() int       { return int(r.Int63() & math.MaxInt) }
func (r *Rand) Int31() int32   { return int32(r.Int63() >> 32) }
func (r *Rand) Uint32() uint32 { return uint32(r.Int63() >> 31) }

func (r *Rand) Uint64() uint64 {
	if wide, ok := r.source.(Source64); ok {
		return wide.Uint64()
	}
	low := uint64(r.Int63()) >> 31
	return low | uint64(r.Int63())<<32
}

// Intn gives a number in [0, n), and panics if there is none.
func (r *Rand) Intn(n int) int {
	if n > math.MaxInt32 {
		return int(r.Int63n(int64(n)))
	}
	return int(r.below(int64(n), 31, "Intn"))
}

// Int31n is Intn for int32.
func (r *Rand) Int31n(n int32) int32 { return int32(r.below(int64(n), 31, "Int31n")) }

// Int63n is Intn for int64.
func (r *Rand) Int63n(n int64) int64 { return r.below(n, 63, "Int63n") }

// below takes the remainder of a draw of the given width, unless that lies in the last, incomplete
// round of remainders, which would favour small results.
func (r *Rand) below(n int64, width uint, caller string) int64 {
	if n <= 0 {
		panic("invalid argument to " + caller)
	}
	for {
		draw := r.Int63() >> (63 - width)
		if result := draw % n; draw-result <= 1<<width-n {
			return result
		}
	}
}

// Float64 gives a number in [0, 1).
func (r *Rand) Float64() float64 {
	for {
		if f := float64(r.Int63()) / (1 << 63); f != 1 {
			return f
		}
	}
}

// Float32 gives a number in [0, 1).
func (r *Rand) Float32() float32 {
	for {
		if f := float32(r.Float64()); f != 1 {
			return f
		}
	}
}

// NormFloat64 draws from the normal distribution with mean 0 and deviation 1.
func (r *Rand) NormFloat64() (x float64) {
	for accepted := false; !accepted; {
		draw := r.Uint32()
		x, accepted = sampling.Normal(int32(draw), draw, r)
	}
	return x
}

// ExpFloat64 draws from the exponential distribution with mean 1.
func (r *Rand) ExpFloat64() (x float64) {
	for accepted := false; !accepted; {
		draw := r.Uint32()
		x, accepted = sampling.Exponential(draw, draw, r)
	}
	return x
}

// Perm gives the numbers of [0, n) in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for next := range order {
		place := r.Intn(next + 1)
		order[next], order[place] = order[place], next
	}
	return order
}

// Shuffle puts n elements in a random order.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for ; n > math.MaxInt32; n-- {
		swap(n-1, r.Intn(n))
	}
	for ; n > 1; n-- {
		swap(n-1, r.scaled(uint32(n)))
	}
}

// scaled gives a number in [0, n) by Lemire's multiplication.
func (r *Rand) scaled(n uint32) int {
	for {
		product := uint64(r.Uint32()) * uint64(n)
		if low := uint32(product); low >= n || low >= -n%n {
			return int(product >> 32)
		}
	}
}

// Read fills p, and never fails.
func (r *Rand) Read(p []byte) (n int, err error) {
	for i := range p {
		if r.unreadBytes == 0 {
			r.unread, r.unreadBytes = r.Int63(), 7
		}
		p[i] = byte(r.unread)
		r.unread, r.unreadBytes = r.unread>>8, r.unreadBytes-1
	}
	return len(p), nil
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
