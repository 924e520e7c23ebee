//gmpgo:natives math.FloatNatives

package math

// These four give a number's IEEE 754 encoding, or the number for an encoding.

func Float64bits(f float64) uint64
func Float64frombits(b uint64) float64
func Float32bits(f float32) uint32
func Float32frombits(b uint32) float32

// Inf gives negative infinity if sign is negative, and otherwise positive.
func Inf(sign int) float64

// NaN gives a value that is not a number.
func NaN() float64 { return Float64frombits(0x7FF8_0000_0000_0001) }

// IsNaN reports whether f is not a number.
func IsNaN(f float64) (is bool) { return f != f }

// IsInf reports whether f is the infinity of the given sign, or either if that is 0.
func IsInf(f float64, sign int) bool {
	return Abs(f) > MaxFloat64 && (sign == 0 || (sign > 0) == (f > 0))
}

// Signbit reports whether x is negative or is negative zero.
func Signbit(x float64) bool { return int64(Float64bits(x)) < 0 }

// Abs gives x without its sign.
func Abs(x float64) float64

// Copysign gives f with the sign of another number.
func Copysign(f, sign float64) float64

// Sqrt gives the square root of x.
func Sqrt(x float64) float64

// FMA gives x*y + z, rounded only once.
func FMA(x, y, z float64) float64

// Floor rounds down.
func Floor(x float64) float64

// Ceil rounds up.
func Ceil(x float64) float64

// RoundToEven rounds to the nearest integer, and a half to the even one.
func RoundToEven(x float64) float64

// Trunc rounds towards zero.
func Trunc(x float64) float64 { return Copysign(Floor(Abs(x)), x) }

// Round rounds to the nearest integer, and a half away from zero.
func Round(x float64) float64 {
	whole := Trunc(x)
	if Abs(x-whole) >= 0.5 {
		return whole + Copysign(1, x)
	}
	return whole
}

// Modf gives the whole and the fractional part of f, each with its sign.
func Modf(f float64) (integer float64, fractional float64) {
	integer = Trunc(f)
	return integer, Copysign(f-integer, f)
}

// Mod gives the remainder of x/y rounded towards zero, which has the sign of x.
func Mod(x, y float64) float64

// Remainder gives the remainder of x/y rounded to the nearest.
func Remainder(x, y float64) float64

// Max is the built-in max, except that positive infinity wins over NaN.
func Max(x, y float64) float64 {
	if x > MaxFloat64 || y > MaxFloat64 {
		return Inf(1)
	}
	return max(x, y)
}

// Min is the built-in min, except that negative infinity wins over NaN.
func Min(x, y float64) float64 { return -Max(-x, -y) }

// Dim gives by how much x exceeds y, or 0.
func Dim(x, y float64) float64 { return max(x-y, 0) }

// Nextafter gives the neighbour of x on the side of y.
func Nextafter(x, y float64) (r float64)

// Nextafter32 is Nextafter for float32.
func Nextafter32(x, y float32) (r float32)

// Ilogb gives the binary exponent of x: MinInt32 for zero, and MaxInt32 unless x is finite.
func Ilogb(x float64) int

// Logb gives the binary exponent of x.
func Logb(x float64) float64 {
	if x == 0 {
		return Inf(-1)
	}
	if !isFinite(x) {
		return Abs(x)
	}
	return float64(Ilogb(x))
}

// Frexp splits f into a power of two and a factor whose size is in [0.5, 1).
func Frexp(f float64) (frac float64, exp int) {
	if f != 0 && isFinite(f) {
		exp = Ilogb(f) + 1
	}
	return Ldexp(f, -exp), exp
}

// Ldexp gives frac × 2**exp.
func Ldexp(frac float64, exp int) float64

func isFinite(x float64) bool { return Abs(x) <= MaxFloat64 }
