//gmpgo:natives math.BitsNatives

package bits

// multiplyHigh gives the upper half of the 128-bit product.
func multiplyHigh(x, y uint64) uint64

// divideWide gives the quotient of a 128-bit number, and panics if that does not exist or fit.
func divideWide(hi, lo, y uint64) uint64

// Add64 gives x + y + carry and the carry out. A carry is 0 or 1.
func Add64(x, y, carry uint64) (sum, carryOut uint64) {
	sum = x + y + carry
	return sum, (x&y | (x^y)&^sum) >> 63
}

// Add32 is Add64 for 32 bits.
func Add32(x, y, carry uint32) (sum, carryOut uint32) {
	carryOut, sum = halves(uint64(x) + uint64(y) + uint64(carry))
	return sum, carryOut
}

// Add is Add64 for uints.
func Add(x, y, carry uint) (sum, carryOut uint) {
	return uints(Add64(uint64(x), uint64(y), uint64(carry)))
}

// Sub64 gives x - y - borrow and the borrow out. A borrow is 0 or 1.
func Sub64(x, y, borrow uint64) (diff, borrowOut uint64) {
	diff, carry := Add64(x, ^y, 1-borrow)
	return diff, 1 - carry
}

// Sub32 is Sub64 for 32 bits.
func Sub32(x, y, borrow uint32) (diff, borrowOut uint32) {
	sign, diff := halves(uint64(x) - uint64(y) - uint64(borrow))
	return diff, sign & 1
}

// Sub is Sub64 for uints.
func Sub(x, y, borrow uint) (diff, borrowOut uint) {
	return uints(Sub64(uint64(x), uint64(y), uint64(borrow)))
}

// Mul64 gives the two halves of the full product.
func Mul64(x, y uint64) (hi, lo uint64) { return multiplyHigh(x, y), x * y }

// Mul32 is Mul64 for 32 bits.
func Mul32(x, y uint32) (hi, lo uint32) { return halves(uint64(x) * uint64(y)) }

// Mul is Mul64 for uints.
func Mul(x, y uint) (hi, lo uint) { return uints(Mul64(uint64(x), uint64(y))) }

// Div64 divides the number whose halves are hi and lo by y. It panics unless y exceeds hi.
func Div64(hi, lo, y uint64) (quo, rem uint64) {
	quo = divideWide(hi, lo, y)
	return quo, lo - quo*y
}

// Div32 is Div64 for 32 bits.
func Div32(hi, lo, y uint32) (quo, rem uint32) {
	// Scaling both sides by 2³² keeps the quotient, and makes it overflow exactly when it should.
	quo = uint32(divideWide(uint64(hi), uint64(lo)<<32, uint64(y)) >> 32)
	return quo, lo - quo*y
}

// Div is Div64 for uints.
func Div(hi, lo, y uint) (quo, rem uint) { return uints(Div64(uint64(hi), uint64(lo), uint64(y))) }

// Rem64 gives the remainder of Div64, also where the quotient would not fit.
func Rem64(hi, lo, y uint64) uint64 { return lo - divideWide(hi%y, lo, y)*y }

// Rem32 is Rem64 for 32 bits.
func Rem32(hi, lo, y uint32) uint32 { return uint32((uint64(hi)<<32 | uint64(lo)) % uint64(y)) }

// Rem is Rem64 for uints.
func Rem(hi, lo, y uint) uint { return uint(Rem64(uint64(hi), uint64(lo), uint64(y))) }

func halves(x uint64) (hi, lo uint32) { return uint32(x >> 32), uint32(x) }

func uints(a, b uint64) (uint, uint) { return uint(a), uint(b) }
