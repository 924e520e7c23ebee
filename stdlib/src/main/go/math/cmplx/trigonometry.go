package cmplx

import "math"

// The circular and the hyperbolic functions are each other's, a quarter turn apart. The inverses
// follow Kahan's "Branch Cuts for Complex Elementary Functions", and infinities and NaNs follow annex G
// of C99. On a branch cut, the side is the one that Go takes.

func turnLeft(x complex128) complex128  { return complex(-imag(x), real(x)) }
func turnRight(x complex128) complex128 { return complex(imag(x), -real(x)) }

func Sin(x complex128) complex128  { return turnRight(Sinh(turnLeft(x))) }
func Cos(x complex128) complex128  { return Cosh(turnLeft(x)) }
func Tan(x complex128) complex128  { return turnRight(Tanh(turnLeft(x))) }
func Atan(x complex128) complex128 { return turnLeft(Atanh(turnRight(x))) }

func isInf(x float64) bool { return math.IsInf(x, 0) }

// hasNoAngle is true of what has no sine or cosine.
func hasNoAngle(x float64) bool { return isInf(x) || math.IsNaN(x) }

func Sinh(x complex128) complex128 {
	if isInf(real(x)) && hasNoAngle(imag(x)) {
		return complex(real(x), math.NaN())
	}
	sin, cos := math.Sincos(imag(x))
	return complex(times(math.Sinh(real(x)), cos), times(math.Cosh(real(x)), sin))
}

func Cosh(x complex128) complex128 {
	if isInf(real(x)) && hasNoAngle(imag(x)) {
		return complex(math.Inf(1), math.NaN())
	}
	sin, cos := math.Sincos(imag(x))
	return complex(times(math.Cosh(real(x)), cos), times(math.Sinh(real(x)), sin))
}

func Tanh(x complex128) complex128 {
	const saturated = 300 // beyond this the squares below would overflow
	if imag(x) == 0 && math.IsNaN(real(x)) {
		return x
	}
	sin, cos := math.Sincos(imag(x))
	if math.Abs(real(x)) > saturated {
		return complex(math.Copysign(1, real(x)), times(0, sin*cos))
	}
	sinh := math.Sinh(real(x))
	divisor := sinh*sinh + cos*cos
	return complex(sinh*math.Cosh(real(x))/divisor, sin*cos/divisor)
}

func Cot(x complex128) complex128 {
	if x == 0 {
		return Inf()
	}
	return 1 / Tan(x)
}

func Asin(x complex128) complex128 {
	switch a, b := real(x), imag(x); {
	case isInf(a) && math.IsNaN(b):
		return complex(b, a)
	case isInf(a) || isInf(b):
		return complex(math.Atan2(a, math.Abs(b)), math.Copysign(math.Inf(1), b))
	case a == 0 && math.IsNaN(b):
		return x
	}
	below, above := Sqrt(complex(1-real(x), -imag(x))), Sqrt(complex(1+real(x), imag(x)))
	return complex(math.Atan2(real(x), real(below*above)), math.Asinh(imag(Conj(below)*above)))
}

func Asinh(x complex128) complex128 {
	if imag(x) == 0 && math.Abs(real(x)) > 1 && !isInf(real(x)) {
		x = complex(real(x), 0) // Go loses the sign of the zero here
	}
	return turnLeft(Asin(turnRight(x)))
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

func Atanh(x complex128) complex128 {
	a, b := math.Abs(real(x)), imag(x)
	switch {
	case isInf(a) || isInf(b):
		if !math.IsNaN(b) {
			b = math.Copysign(math.Pi/2, b)
		}
		return complex(math.Copysign(0, real(x)), b)
	case a == 0:
		return complex(real(x), math.Atan(b))
	case b == 0 && a > 1:
		b = 0
	}
	size := math.Log1p(4*a/((1-a)*(1-a)+b*b)) / 4
	return complex(math.Copysign(size, real(x)), math.Atan2(2*b, (1-a)*(1+a)-b*b)/2)
}
