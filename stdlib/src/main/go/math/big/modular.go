package big

import "math"

// Exp gives x to the power y, modulo |m| unless m is nil or zero. It gives nil if that needs an
// inverse that x lacks, and 1 for a negative y without a modulus.
func (z *Int) Exp(x, y, m *Int) *Int {
	switch {
	case m != nil && sign(m.value()) != 0:
		if sign(y.value()) < 0 && !isOne(gcd(x.value(), m.value())) {
			return nil
		}
		base := x.value()
		if sign(y.value()) < 0 {
			// Go inverts x, sign and all, and then applies the sign again.
			base = abs(base)
		}
		return z.set(modPow(base, y.value(), abs(m.value())))
	case sign(y.value()) <= 0:
		return z.set(one())
	case y.IsInt64():
		return z.set(pow(x.value(), int(y.Int64())))
	}
	return z.set(pow(x.value(), math.MaxInt64-1+int(y.Bit(0))))
}

// GCD gives the largest number that divides both a and b. It sets those of x and y that are not nil
// so that this equals a×x + b×y.
func (z *Int) GCD(x, y, a, b *Int) *Int {
	if x == nil && y == nil {
		return z.set(gcd(a.value(), b.value()))
	}
	divisor, next := abs(a.value()), abs(b.value())
	ofA, nextOfA := ofInt64(int64(sign(a.value()))), integer(nil)
	for sign(next) != 0 {
		quotient, remainder := quoRem(divisor, next)
		divisor, next = next, remainder
		ofA, nextOfA = nextOfA, sub(ofA, mul(quotient, nextOfA))
	}
	var ofB integer
	if sign(b.value()) != 0 {
		ofB = quo(sub(divisor, mul(a.value(), ofA)), b.value())
	}
	if x != nil {
		x.v = ofA
	}
	if y != nil {
		y.v = ofB
	}
	return z.set(divisor)
}

// ModInverse gives the inverse of g modulo n, or nil if there is none.
func (z *Int) ModInverse(g, n *Int) *Int {
	if !isOne(gcd(g.value(), n.value())) {
		return nil
	}
	return z.set(modInverse(mod(g.value(), n.value()), abs(n.value())))
}

// ProbablyPrime reports whether x is prime. It is at least as sure as n rounds of Miller-Rabin would be.
func (x *Int) ProbablyPrime(n int) bool {
	if n < 0 {
		panic("negative n for ProbablyPrime")
	}
	return isPrime(x.value(), n)
}

// Jacobi gives the symbol (x/y), for an odd y.
func Jacobi(x, y *Int) int {
	if !hasBit(y.value(), 0) {
		panic("big: invalid 2nd argument to Int.Jacobi: need odd integer but got " + y.String())
	}
	negative := sign(x.value()) < 0 && sign(y.value()) < 0
	top, bottom := mod(x.value(), y.value()), abs(y.value())
	for sign(top) != 0 {
		twos, eighths := trailingZeros(top), low64(bottom)&7
		top = shift(top, -twos)
		negative = negative != (twos%2 == 1 && (eighths == 3 || eighths == 5)) != (eighths&3 == 3 && hasBit(top, 1))
		top, bottom = mod(bottom, top), top
	}
	switch {
	case !isOne(bottom):
		return 0
	case negative:
		return -1
	}
	return 1
}

// ModSqrt gives a square root of x modulo the odd prime p, by Tonelli and Shanks, or nil if there is none.
func (z *Int) ModSqrt(x, p *Int) *Int {
	p = new(Int).Abs(p)
	switch Jacobi(x, p) {
	case -1:
		return nil
	case 0:
		return z.set(nil)
	}
	times := func(a, b integer) integer { return mod(mul(a, b), p.value()) }
	twos := trailingZeros(sub(p.value(), one()))
	if twos == 2 { // Atkin's formula, which picks Go's root of the two
		double := shift(x.value(), 1)
		v := modPow(double, shift(p.value(), -3), p.value())
		return z.set(times(times(x.value(), v), sub(times(double, times(v, v)), one())))
	}
	odd := shift(p.value(), -twos)
	nonSquare := NewInt(2)
	for Jacobi(nonSquare, p) != -1 {
		nonSquare.v = add(nonSquare.value(), one())
	}
	// root² is x × excess throughout, and each round halves the order that excess may have.
	root, excess := modPow(x.value(), shift(add(odd, one()), -1), p.value()), modPow(x.value(), odd, p.value())
	unit := modPow(nonSquare.value(), odd, p.value())
	for order := twos - 1; order > 0; order-- {
		square := times(unit, unit)
		if !isOne(modPow(excess, shift(one(), order-1), p.value())) {
			root, excess = times(root, unit), times(excess, square)
		}
		unit = square
	}
	return z.set(root)
}
