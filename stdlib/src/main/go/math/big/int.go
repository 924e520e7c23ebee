package big

import "math/rand"

// Int is a signed integer. Its zero value is 0.
type Int struct{ v integer }

// Word is one digit of what Bits gives.
type Word uint

func NewInt(x int64) *Int { return &Int{ofInt64(x)} }

func (x *Int) value() integer { return current(x.v) }

func (z *Int) set(v integer) *Int {
	z.v = v
	return z
}

func (z *Int) Set(x *Int) *Int {
	if z == x { // Even if nil.
		return z
	}
	return z.set(x.value())
}

func (z *Int) SetInt64(x int64) *Int    { return z.set(ofInt64(x)) }
func (z *Int) SetUint64(x uint64) *Int  { return z.set(ofUint64(x)) }
func (z *Int) SetBytes(buf []byte) *Int { return z.set(ofBytes(buf)) }

func (x *Int) Sign() int { return sign(x.value()) }
func (x *Int) Cmp(y *Int) (r int) {
	if x == y { // Even if nil.
		return 0
	}
	return compare(x.value(), y.value())
}

func (x *Int) CmpAbs(y *Int) int { return compare(abs(x.value()), abs(y.value())) }
func (x *Int) Int64() int64      { return low64(x.value()) }
func (x *Int) Uint64() uint64    { return uint64(low64(abs(x.value()))) }
func (x *Int) IsInt64() bool     { return compare(x.value(), ofInt64(x.Int64())) == 0 }
func (x *Int) IsUint64() bool    { return sign(x.value()) >= 0 && bitLen(x.value()) <= 64 }

// Float64 gives the nearest float64.
func (x *Int) Float64() (float64, Accuracy) { return new(Float).SetInt(x).Float64() }

// Bytes gives the magnitude, big-endian.
func (x *Int) Bytes() []byte { return toBytes(x.value()) }

// FillBytes is Bytes, with leading zeros to fill buf.
func (x *Int) FillBytes(buf []byte) []byte {
	bytes := x.Bytes()
	if len(bytes) > len(buf) {
		panic("math/big: buffer too small to fit value")
	}
	clear(buf)
	copy(buf[len(buf)-len(bytes):], bytes)
	return buf
}

// Bits gives the magnitude, little-endian. It is shared: x follows it until x is next set.
func (x *Int) Bits() []Word { return shareWords(&x.v) }

// SetBits is the inverse of Bits, and shares abs likewise.
func (z *Int) SetBits(abs []Word) *Int { return z.set(overWords(abs)) }

func (z *Int) Abs(x *Int) *Int    { return z.set(abs(x.value())) }
func (z *Int) Neg(x *Int) *Int    { return z.set(neg(x.value())) }
func (z *Int) Add(x, y *Int) *Int { return z.set(add(x.value(), y.value())) }
func (z *Int) Sub(x, y *Int) *Int { return z.set(sub(x.value(), y.value())) }
func (z *Int) Mul(x, y *Int) *Int { return z.set(mul(x.value(), y.value())) }

// Quo and Rem are Go's / and %.

func (z *Int) Quo(x, y *Int) *Int { return z.set(quo(x.value(), y.value())) }

func (z *Int) Rem(x, y *Int) *Int {
	_, z.v = quoRem(x.value(), y.value())
	return z
}

func (z *Int) QuoRem(x, y, r *Int) (*Int, *Int) {
	z.v, r.v = quoRem(x.value(), y.value())
	return z, r
}

// Div and Mod leave a remainder that is never negative.

func (z *Int) Div(x, y *Int) *Int {
	z.v, _ = divMod(x.value(), y.value())
	return z
}

func (z *Int) Mod(x, y *Int) *Int { return z.set(mod(x.value(), y.value())) }

func (z *Int) DivMod(x, y, m *Int) (*Int, *Int) {
	z.v, m.v = divMod(x.value(), y.value())
	return z, m
}

// Sqrt rounds down.
func (z *Int) Sqrt(x *Int) *Int {
	if sign(x.value()) < 0 {
		panic("square root of negative number")
	}
	return z.set(sqrt(x.value()))
}

// MulRange gives the product of the integers from a to b, which is 1 if there are none.
func (z *Int) MulRange(a, b int64) *Int {
	switch {
	case a > b:
		return z.set(one())
	case a <= 0 && b >= 0:
		return z.set(nil)
	}
	return z.set(product(a, b))
}

// Binomial gives the number of ways to choose k of n.
func (z *Int) Binomial(n, k int64) *Int {
	if k > n {
		return z.set(nil)
	}
	if k = min(k, n-k); k <= 0 {
		return z.set(one())
	}
	return z.set(quo(product(n-k+1, n), product(1, k)))
}

// Rand gives a number from 0 up to n, using rnd as Go does.
func (z *Int) Rand(rnd *rand.Rand, n *Int) *Int {
	limit := n.value()
	if sign(limit) <= 0 {
		return z.set(nil)
	}
	mask := sub(shift(one(), bitLen(limit)), one())
	words := make([]Word, (bitLen(limit)+63)/64)
	for {
		for i := range words {
			words[i] = Word(rnd.Uint32()) | Word(rnd.Uint32())<<32
		}
		if z.set(and(z.SetBits(words).value(), mask)); compare(z.value(), limit) < 0 {
			return z
		}
	}
}

func (z *Int) And(x, y *Int) *Int    { return z.set(and(x.value(), y.value())) }
func (z *Int) AndNot(x, y *Int) *Int { return z.set(and(x.value(), not(y.value()))) }
func (z *Int) Or(x, y *Int) *Int     { return z.set(or(x.value(), y.value())) }
func (z *Int) Xor(x, y *Int) *Int    { return z.set(xor(x.value(), y.value())) }
func (z *Int) Not(x *Int) *Int       { return z.set(not(x.value())) }

const maxShift = 1 << 62

func (z *Int) Lsh(x *Int, n uint) *Int { return z.set(shift(x.value(), int(min(n, maxShift)))) }
func (z *Int) Rsh(x *Int, n uint) *Int { return z.set(shift(x.value(), -int(min(n, maxShift)))) }

func (x *Int) BitLen() int            { return bitLen(x.value()) }
func (x *Int) TrailingZeroBits() uint { return uint(trailingZeros(x.value())) }

func (x *Int) Bit(i int) uint {
	if i < 0 {
		panic("negative bit index")
	}
	if hasBit(x.value(), i) {
		return 1
	}
	return 0
}

func (z *Int) SetBit(x *Int, i int, b uint) *Int {
	if x.Bit(i) == b {
		return z.Set(x)
	}
	if b > 1 {
		panic("set bit is not 0 or 1")
	}
	return z.set(xor(x.value(), shift(one(), i)))
}
