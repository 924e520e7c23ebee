//gmpgo:natives math.TrigonometryNatives

package math

// Angles are in radians.

func Sin(x float64) float64
func Cos(x float64) float64
func Tan(x float64) float64
func Atan(x float64) float64

// Atan2 gives the angle of the point (x, y), from -Pi to Pi.
func Atan2(y, x float64) float64

func Sincos(x float64) (sin, cos float64) { return Sin(x), Cos(x) }

func Asin(x float64) float64 {
	cos := Sqrt(1 - x*x)
	if Abs(x) <= 0.7 {
		return Atan(x / cos)
	}
	return Copysign(Pi/2, x) - Atan(cos/x)
}

func Acos(x float64) float64 { return Pi/2 - Asin(x) }

// Below these sizes the exponentials cancel too much, and an approximation serves instead.
const leastForSinh, leastForTanh = 0.5, 0.625

func smallSinh(x float64) float64
func smallTanh(x float64) float64

func Sinh(x float64) float64 {
	if Abs(x) <= leastForSinh {
		return smallSinh(x)
	}
	e := Exp(Abs(x))
	return Copysign((e-1/e)/2, x)
}

func Cosh(x float64) float64 {
	e := Exp(Abs(x))
	return (e + 1/e) / 2
}

func Tanh(x float64) float64 {
	if Abs(x) < leastForTanh {
		return Copysign(smallTanh(x), x)
	}
	return Copysign(1-2/(Exp(2*Abs(x))+1), x)
}

// Beside the square of a number above this, 1 is lost in rounding; so is the square of its
// reciprocal beside 1.
const vast = 1 << 28

func Asinh(x float64) float64 {
	size := Abs(x)
	if size < 1.0/vast {
		return x
	}
	if size > vast {
		return Copysign(Log(size)+Ln2, x)
	}
	hypotenuse := Sqrt(1 + x*x)
	if size > 2 {
		return Copysign(Log(2*size+1/(hypotenuse+size)), x)
	}
	return Copysign(Log1p(size+x*x/(1+hypotenuse)), x)
}

func Acosh(x float64) float64 {
	switch excess := x - 1; {
	case excess < 0:
		return NaN()
	case excess <= 1:
		return Log1p(excess + Sqrt(2*excess+excess*excess))
	case x >= vast:
		return Log(x) + Ln2
	}
	return Log(2*x - 1/(x+Sqrt(x*x-1)))
}

func Atanh(x float64) float64 {
	size := Abs(x)
	if size < 1.0/vast {
		return x
	}
	ratio := 2 * size / (1 - size)
	if size < 0.5 {
		ratio = 2*size + 2*size*size/(1-size)
	}
	return Copysign(Log1p(ratio)/2, x)
}
