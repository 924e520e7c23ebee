//gmpgo:natives math.TrigonometryNatives

package cmplx

import "math"

// A circular function is a hyperbolic one with the two parts exchanged. The formulas are those of
// Cephes, and infinities and NaNs follow annex G of C99.

func pastHalfTurns(angle float64) float64

func exchange(x complex128) complex128 { return complex(imag(x), real(x)) }

func Sin(x complex128) complex128 { return exchange(Sinh(exchange(x))) }

func Cos(x complex128) complex128 {
	if real(x) == 0 && math.IsNaN(imag(x)) {
		return complex(math.NaN(), 0)
	}
	return Conj(Cosh(exchange(x)))
}

func Sinh(x complex128) complex128 {
	a, b := real(x), imag(x)
	switch {
	case b == 0 && !isFinite(a):
		return x
	case !isFinite(b) && (a == 0 || isInf(a)):
		return complex(a, math.NaN())
	}
	sinh, cosh := hyperbolicPair(a)
	return complex(sinh*math.Cos(b), cosh*math.Sin(b))
}

func Cosh(x complex128) complex128 {
	a, b := real(x), imag(x)
	switch zero := math.Copysign(0, a) * math.Copysign(0, b); {
	case b == 0 && math.IsNaN(a):
		return x
	case b == 0 && isInf(a):
		return complex(math.Inf(1), zero)
	case !isFinite(b) && a == 0:
		return complex(math.NaN(), zero)
	case !isFinite(b) && isInf(a):
		return complex(math.Inf(1), math.NaN())
	}
	sinh, cosh := hyperbolicPair(a)
	return complex(cosh*math.Cos(b), sinh*math.Sin(b))
}

// hyperbolicPair takes both from one exponential, unless that would cancel.
func hyperbolicPair(x float64) (sinh, cosh float64) {
	if math.Abs(x) > 0.5 {
		power := math.Exp(x)
		return power/2 - 0.5/power, power/2 + 0.5/power
	}
	return math.Sinh(x), math.Cosh(x)
}

func Tanh(x complex128) complex128 {
	return hyperbolicQuotient(x, math.Cosh(2*real(x))+math.Cos(2*imag(x)))
}

func Tan(x complex128) complex128 {
	return exchange(hyperbolicQuotient(exchange(x), divisor(x, 1)))
}

func Cot(x complex128) complex128 { return doubledOver(Conj(x), divisor(x, -1)) }

// hyperbolicQuotient is Tanh, given the divisor of its formula.
func hyperbolicQuotient(x complex128, divisor float64) complex128 {
	switch a, b := real(x), imag(x); {
	case isInf(a):
		if isFinite(b) {
			b = math.Sin(2 * b)
		}
		return complex(math.Copysign(1, a), math.Copysign(0, b))
	case b == 0 && math.IsNaN(a):
		return x
	}
	return exchange(doubledOver(exchange(x), divisor))
}

// doubledOver gives (sin 2a + i sinh 2b) / divisor, for x = a + ib.
func doubledOver(x complex128, divisor float64) complex128 {
	if divisor == 0 {
		return Inf()
	}
	return complex(math.Sin(2*real(x))/divisor, math.Sinh(2*imag(x))/divisor)
}

// divisor gives cosh 2b ± cos 2a. Near a pole that cancels, and their series are subtracted instead.
func divisor(x complex128, sign float64) float64 {
	a, b := 2*real(x), 2*imag(x)
	if direct := math.Cosh(b) + sign*math.Cos(a); !(math.Abs(direct) < 0.25) {
		return direct
	}
	a = pastHalfTurns(math.Abs(a))
	sum, powerOfA, powerOfB, factorial := 0.0, 1.0, 1.0, 1.0
	for degree := 2; ; degree += 2 {
		powerOfA, powerOfB = powerOfA*-(a*a), powerOfB*(b*b)
		factorial = factorial * float64(degree-1) * float64(degree)
		term := (powerOfB - powerOfA) / factorial
		if sum += term; degree%4 == 0 && !(math.Abs(term/sum) > 0x1p-53) {
			return sum
		}
	}
}
