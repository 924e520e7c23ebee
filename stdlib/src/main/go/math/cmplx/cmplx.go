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
	switch a, b := real(x), imag(x); {
	case b == 0 && !(a <= math.MaxFloat64):
		return x
	case isInf(a) && !isFinite(b):
		if a < 0 {
			return complex(0, math.Copysign(0, b))
		}
		return complex(a, math.NaN())
	}
	return Rect(math.Exp(real(x)), imag(x))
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
	case isInf(b):
		return complex(math.Inf(1), b)
	case a == 0 || b == 0:
		return rootOnAxis(a, b)
	}
	// The scale keeps the sum from overflowing, and the smallest numbers from losing digits.
	scale := 0x1p27
	if math.Abs(a) > 4 || math.Abs(b) > 4 {
		scale = 0.5
	}
	x = complex(a*(scale*scale), b*(scale*scale))
	// The larger part comes from a sum, which cannot cancel, and the smaller from the larger.
	re := math.Sqrt(Abs(x)/2 + math.Abs(real(x))/2)
	im := math.Abs(imag(x) / 2 / re)
	if !(real(x) > 0) {
		re, im = im, re
	}
	if imag(x) < 0 {
		im = -im
	}
	return complex(re/scale, im/scale)
}

func rootOnAxis(a, b float64) complex128 {
	switch {
	case b != 0:
		part := math.Sqrt(math.Abs(b) / 2)
		return complex(part, math.Copysign(part, b))
	case a < 0:
		return complex(0, math.Copysign(math.Sqrt(-a), b))
	}
	return complex(math.Sqrt(a), b)
}

func isInf(x float64) bool    { return math.IsInf(x, 0) }
func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
