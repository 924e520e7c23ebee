//gmpgo:natives math.PowerNatives

package math

// Exp gives e**x.
func Exp(x float64) float64

// Exp2 gives 2**x.
func Exp2(x float64) float64

// Expm1 gives e**x - 1, accurately also near zero.
func Expm1(x float64) float64

// Log gives the natural logarithm of x.
func Log(x float64) float64

// Log1p gives Log(1 + x), accurately also near zero.
func Log1p(x float64) float64

// Log10 gives the decimal logarithm of x.
func Log10(x float64) float64 { return Log(x) * Log10E }

// Log2 gives the binary logarithm of x, exactly for a power of two.
func Log2(x float64) float64 {
	factor, exponent := Frexp(x)
	return float64(exponent) + Log(factor)*Log2E
}

// Pow gives x**y.
func Pow(x, y float64) float64

// Pow10 gives 10**n.
func Pow10(n int) float64

// Cbrt gives the cube root of x.
func Cbrt(x float64) float64

// Hypot gives Sqrt(p*p + q*q) without needless overflow.
func Hypot(p, q float64) float64 {
	long, short := Max(Abs(p), Abs(q)), min(Abs(p), Abs(q))
	if long == 0 || !isFinite(long) {
		return long
	}
	slope := short / long
	return long * Sqrt(1+slope*slope)
}
