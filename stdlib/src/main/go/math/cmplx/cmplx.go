// Package cmplx has the elementary functions of complex numbers. On a branch cut, the sign of zero
// picks the side.
package cmplx

import "math"

// Inf gives a number with two infinite parts.
func Inf() complex128 { return complex(math.Inf(1), math.Inf(1)) }

// NaN gives a number with two parts that are not numbers.
func NaN() complex128 { return complex(math.NaN(), math.NaN()) }

// IsInf reports whether either part of x is infinite.
func IsInf(x complex128) bool { return math.IsInf(real(x), 0) || math.IsInf(imag(x), 0) }

// IsNaN reports whether a part of x is not a number, and neither is infinite.
func IsNaN(x complex128) bool { return x != x && !IsInf(x) }

// Conj gives x with its imaginary part negated.
func Conj(x complex128) complex128 { return complex(real(x), -imag(x)) }

// Abs gives the distance of x from zero.
func Abs(x complex128) float64 { return math.Hypot(real(x), imag(x)) }

// Phase gives the angle of x, from -Pi to Pi.
func Phase(x complex128) float64 { return math.Atan2(imag(x), real(x)) }

// Polar gives Abs and Phase.
func Polar(x complex128) (r, θ float64) { return Abs(x), Phase(x) }

// Rect is the inverse of Polar.
func Rect(r, θ float64) complex128 { return complex(r*math.Cos(θ), r*math.Sin(θ)) }

// Exp gives e**x.
func Exp(x complex128) complex128 {
	size := math.Exp(real(x))
	if math.Abs(real(x)) <= math.MaxFloat64 {
		return Rect(size, imag(x))
	}
	return complex(times(size, math.Cos(imag(x))), times(size, math.Sin(imag(x))))
}

// Log gives the natural logarithm of x.
func Log(x complex128) complex128 { return complex(math.Log(Abs(x)), Phase(x)) }

// Log10 gives the decimal logarithm of x.
func Log10(x complex128) complex128 { return complex(math.Log10(Abs(x)), Phase(x)*math.Log10E) }

// Pow gives x**y.
func Pow(x, y complex128) complex128 {
	size, angle := Polar(x)
	switch {
	case size == 0 && IsNaN(y):
		return NaN()
	case size == 0 && real(y) < 0 && imag(y) != 0:
		return Inf()
	case size == 0:
		return complex(math.Pow(0, real(y)), 0)
	case imag(y) == 0:
		return Rect(math.Pow(size, real(y)), angle*real(y))
	}
	return Rect(math.Pow(size, real(y))*math.Exp(-angle*imag(y)), angle*real(y)+math.Log(size)*imag(y))
}

// Sqrt gives the square root whose real part is not negative.
func Sqrt(x complex128) complex128 {
	a, b := real(x), imag(x)
	switch {
	case x == 0:
		return complex(0, b)
	case math.IsInf(b, 0):
		return complex(math.Inf(1), b)
	}
	// The larger part comes from a sum, which cannot cancel, and the smaller from the larger.
	larger := math.Sqrt(math.Abs(a)/2 + math.Hypot(a/2, b/2))
	smaller := math.Abs(b) / larger / 2
	if a == 0 {
		smaller = larger
	}
	if a < 0 {
		return complex(smaller, math.Copysign(larger, b))
	}
	return complex(larger, math.Copysign(smaller, b))
}

// times is a product in which a zero wins over an infinity or a NaN.
func times(a, b float64) float64 {
	if a == 0 || b == 0 {
		return math.Copysign(0, a) * math.Copysign(0, b)
	}
	return a * b
}
