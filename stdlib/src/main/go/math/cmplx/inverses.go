package cmplx

import "math"

// The inverse circular and hyperbolic functions are each other's, a quarter turn apart. The formulas
// are those of Cephes, and infinities and NaNs follow annex G of C99.

func turnLeft(x complex128) complex128  { return complex(-imag(x), real(x)) }
func turnRight(x complex128) complex128 { return complex(imag(x), -real(x)) }

func Asin(x complex128) complex128 {
	if IsInf(x) {
		return exchange(Asinh(exchange(x)))
	}
	return turnRight(Asinh(turnLeft(x)))
}

func Asinh(x complex128) complex128 {
	switch a, b := real(x), imag(x); {
	case math.IsNaN(a) && b == 0:
		return x
	case math.IsNaN(a) && isInf(b):
		return exchange(x)
	case IsInf(x):
		return complex(math.Copysign(math.Inf(1), a), math.Atan2(b, math.Abs(a)))
	case (a == 0 || b == 0) && Abs(x) <= 1:
		return complex(math.Asinh(a), math.Asin(b))
	}
	square := x * x
	return Log(x + Sqrt(complex(real(square)+1, imag(square))))
}

func Acos(x complex128) complex128 {
	arcsine := Asin(x)
	return complex(math.Pi/2-real(arcsine), -imag(arcsine))
}

func Acosh(x complex128) complex128 {
	if x == 0 {
		return complex(0, math.Copysign(math.Pi/2, imag(x)))
	}
	angle := Acos(x)
	if imag(angle) <= 0 {
		return turnLeft(angle)
	}
	return turnRight(angle)
}

func Atanh(x complex128) complex128 { return turnRight(Atan(turnLeft(x))) }

func Atan(x complex128) complex128 {
	a, b := real(x), imag(x)
	switch {
	case b == 0 || a == 0 && math.Abs(b) <= 1:
		return complex(math.Atan(a), math.Atanh(b))
	case IsInf(x):
		if !math.IsNaN(a) {
			a = math.Copysign(math.Pi/2, a)
		}
		return complex(a, math.Copysign(0, b))
	}
	inside := 1 - a*a - b*b
	toUpperPole, toLowerPole := a*a+(b-1)*(b-1), a*a+(b+1)*(b+1) // squared
	if inside == 0 || toUpperPole == 0 {
		return NaN()
	}
	return complex(pastHalfTurns(math.Atan2(2*a, inside)/2), math.Log(toLowerPole/toUpperPole)/4)
}
