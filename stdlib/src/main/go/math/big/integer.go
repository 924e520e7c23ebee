// Package big has integers, rationals and binary floats of any size. An operation stores its result
// in its receiver, which may also be an operand, and returns it.
package big

import "unsafe"

//gmpgo:natives big.BigNatives

// integer is an immutable number held by the JDK. Nil is zero, though not every zero is nil.
type integer = unsafe.Pointer

func ofInt64(x int64) integer

// low64 gives the low bits of x's two's complement.
func low64(x integer) int64
func sign(x integer) int
func compare(x, y integer) int
func neg(x integer) integer
func abs(x integer) integer
func add(x, y integer) integer
func sub(x, y integer) integer
func mul(x, y integer) integer

// quoRem truncates, and panics if y is zero.
func quoRem(x, y integer) (quotient, remainder integer)
func pow(x integer, exponent int) integer
func gcd(x, y integer) integer
func isPrime(x integer, rounds int) bool

// These two take a positive modulus, and an x that is prime to it wherever they invert x.

func modPow(x, exponent, modulus integer) integer
func modInverse(x, modulus integer) integer

// These treat a negative number as an endless two's complement.

func and(x, y integer) integer
func or(x, y integer) integer
func xor(x, y integer) integer
func not(x integer) integer
func shift(x integer, left int) integer
func hasBit(x integer, position int) bool

// These ignore the sign. A base is at most 36.

func bitLen(x integer) int
func trailingZeros(x integer) int
func ofBytes(bigEndian []byte) integer
func toBytes(x integer) []byte
func ofDigits(digits string, base int) integer
func toDigits(x integer, base int) string

func one() integer { return ofInt64(1) }

func ofUint64(x uint64) integer {
	if int64(x) >= 0 {
		return ofInt64(int64(x))
	}
	return add(shift(one(), 64), ofInt64(int64(x)))
}

func quo(x, y integer) integer {
	quotient, _ := quoRem(x, y)
	return quotient
}

// divMod is Euclid's division, whose remainder is never negative.
func divMod(x, y integer) (quotient, remainder integer) {
	quotient, remainder = quoRem(x, y)
	if sign(remainder) < 0 {
		return sub(quotient, ofInt64(int64(sign(y)))), add(remainder, abs(y))
	}
	return quotient, remainder
}

func mod(x, y integer) integer {
	_, remainder := divMod(x, y)
	return remainder
}

func isOne(x integer) bool { return bitLen(x) == 1 && sign(x) > 0 }

func negatedIf(negative bool, x integer) integer {
	if negative {
		return neg(x)
	}
	return x
}

// sqrt rounds down. The root of x's upper half is a guess that one step of Newton's nearly perfects.
func sqrt(x integer) integer {
	dropped := bitLen(x) / 4
	if dropped == 0 {
		return ofInt64(min(low64(x), 1) + low64(x)/4)
	}
	root := shift(add(sqrt(shift(x, -2*dropped)), one()), dropped)
	root = shift(add(root, quo(x, root)), -1)
	for compare(mul(root, root), x) > 0 {
		root = sub(root, one())
	}
	return root
}

// product multiplies the integers from low to high, in halves so that the factors stay alike in size.
func product(low, high int64) integer {
	if low == high {
		return ofInt64(low)
	}
	middle := low + (high-low)/2
	return mul(product(low, middle), product(middle+1, high))
}

// An Int may hold words that the program can change in place of a number. These alone take those.

func current(held integer) integer
func shareWords(held *integer) []Word
func overWords(abs []Word) integer
