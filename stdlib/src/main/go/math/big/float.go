package big

import "math"

// The limits of a Float's exponent and precision.
const (
	MaxExp  = math.MaxInt32
	MinExp  = math.MinInt32
	MaxPrec = math.MaxUint32
)

// Float is a binary floating-point number with a precision and a rounding mode of its own. A
// receiver of precision 0 takes on that of the operands. The zero value is 0.
type Float struct {
	mantissa integer // odd and positive; zero for a zero or an infinity
	exponent int     // of the mantissa's lowest bit
	prec     uint
	mode     RoundingMode
	accuracy Accuracy
	negative bool
	infinite bool
}

// ErrNaN is the panic of an operation whose result would be NaN.
type ErrNaN struct{ msg string }

func (err ErrNaN) Error() string { return err.msg }

// NewFloat gives x with a precision of 53.
func NewFloat(x float64) *Float {
	if math.IsNaN(x) {
		panic(ErrNaN{"NewFloat(NaN)"})
	}
	return new(Float).SetFloat64(x)
}

func (x *Float) Prec() uint         { return x.prec }
func (x *Float) MinPrec() uint      { return uint(bitLen(x.mantissa)) }
func (x *Float) Mode() RoundingMode { return x.mode }
func (x *Float) Acc() Accuracy      { return x.accuracy }
func (x *Float) Signbit() bool      { return x.negative }
func (x *Float) IsInf() bool        { return x.infinite }
func (x *Float) IsInt() bool        { return !x.infinite && x.exponent >= 0 }
func (x *Float) isZero() bool       { return !x.infinite && sign(x.mantissa) == 0 }

// top is the exponent of x as a fraction from 0.5 up to 1.
func (x *Float) top() int { return x.exponent + bitLen(x.mantissa) }

func (x *Float) Sign() int {
	switch {
	case x.isZero():
		return 0
	case x.negative:
		return -1
	}
	return 1
}

func (z *Float) setSpecial(negative, infinite bool, accuracy Accuracy) *Float {
	*z = Float{prec: z.prec, mode: z.mode, accuracy: accuracy, negative: negative, infinite: infinite}
	return z
}

// round sets z to ±magnitude × 2^exponent.
func (z *Float) round(negative bool, magnitude integer, exponent int) *Float {
	if sign(magnitude) == 0 {
		return z.setSpecial(negative, false, Exact)
	}
	excess := max(bitLen(magnitude)-int(z.prec), 0)
	magnitude, z.accuracy = z.mode.dropBits(negative, magnitude, excess)
	zeros := trailingZeros(magnitude)
	z.mantissa, z.exponent = shift(magnitude, -zeros), exponent+excess+zeros
	z.negative, z.infinite = negative, false
	if overflows := z.top() > MaxExp; overflows || z.top() < MinExp || z.prec == 0 {
		z.setSpecial(negative, overflows, accuracyOf(negative, overflows))
	}
	return z
}

// adopt gives z a precision if it has none.
func (z *Float) adopt(prec uint) *Float {
	if z.prec == 0 {
		z.prec = prec
	}
	return z
}

// setSigned is Set with another sign.
func (z *Float) setSigned(x *Float, negative bool) *Float {
	if z.adopt(x.prec); x.infinite {
		return z.SetInf(negative)
	}
	return z.round(negative, x.mantissa, x.exponent)
}

func (z *Float) Set(x *Float) *Float        { return z.setSigned(x, x.negative) }
func (z *Float) SetInf(signbit bool) *Float { return z.setSpecial(signbit, true, Exact) }

// Copy takes x's precision, mode and accuracy too.
func (z *Float) Copy(x *Float) *Float {
	*z = *x
	return z
}

// SetPrec rounds z to prec bits.
func (z *Float) SetPrec(prec uint) *Float {
	z.prec = min(prec, MaxPrec)
	return z.Set(z)
}

func (z *Float) SetMode(mode RoundingMode) *Float {
	z.mode, z.accuracy = mode, Exact
	return z
}

// MantExp gives the exponent of x as a fraction from 0.5 up to 1, which it stores unless mant is nil.
func (x *Float) MantExp(mant *Float) (exp int) {
	exp = x.top()
	if mant != nil {
		mant.Copy(x).exponent -= exp
	}
	return exp
}

// SetMantExp sets z to mant × 2^exp, with mant's precision and mode.
func (z *Float) SetMantExp(mant *Float, exp int) *Float {
	if z.Copy(mant); sign(z.mantissa) != 0 {
		z.round(z.negative, z.mantissa, z.exponent+min(max(exp, -maxShift), maxShift))
	}
	return z
}

func (z *Float) Abs(x *Float) *Float {
	z.Set(x).negative = false
	return z
}

func (z *Float) Neg(x *Float) *Float {
	z.Set(x)
	z.negative = !z.negative
	return z
}

func (z *Float) Add(x, y *Float) *Float {
	return z.sum(x, y, y.negative, "addition of infinities with opposite signs")
}

func (z *Float) Sub(x, y *Float) *Float {
	return z.sum(x, y, !y.negative, "subtraction of infinities with equal signs")
}

func (z *Float) sum(x, y *Float, yNegative bool, complaint string) *Float {
	switch z.adopt(max(x.prec, y.prec)); {
	case x.infinite && y.infinite && x.negative != yNegative:
		z.refuse(complaint)
	case x.isZero() && y.isZero():
		return z.setSpecial(x.negative && yNegative, false, Exact)
	case x.infinite || y.isZero():
		return z.Set(x)
	case y.infinite || x.isZero():
		return z.setSigned(y, yNegative)
	}
	low := min(x.exponent, y.exponent)
	total := add(
		negatedIf(x.negative, shift(x.mantissa, x.exponent-low)),
		negatedIf(yNegative, shift(y.mantissa, y.exponent-low)))
	return z.round(sign(total) < 0 || sign(total) == 0 && z.mode == ToNegativeInf, abs(total), low)
}

func (z *Float) refuse(complaint string) {
	z.setSpecial(false, false, Exact)
	panic(ErrNaN{complaint})
}

func (z *Float) Mul(x, y *Float) *Float {
	negative := x.negative != y.negative
	if z.adopt(max(x.prec, y.prec)); !x.infinite && !y.infinite {
		return z.round(negative, mul(x.mantissa, y.mantissa), x.exponent+y.exponent)
	}
	if x.isZero() || y.isZero() {
		z.refuse("multiplication of zero with infinity")
	}
	return z.SetInf(negative)
}

func (z *Float) Quo(x, y *Float) *Float {
	negative := x.negative != y.negative
	switch z.adopt(max(x.prec, y.prec)); {
	case x.isZero() && y.isZero() || x.infinite && y.infinite:
		z.refuse("division of zero by zero or infinity by infinity")
	case x.isZero() || y.infinite:
		return z.setSpecial(negative, false, Exact)
	case x.infinite || y.isZero():
		return z.SetInf(negative)
	}
	mantissa, exponent := quotient(x.mantissa, y.mantissa, z.prec)
	return z.round(negative, mantissa, exponent+x.exponent-y.exponent)
}

func (z *Float) Sqrt(x *Float) *Float {
	if z.adopt(x.prec); x.Sign() < 0 {
		panic(ErrNaN{"square root of negative operand"})
	}
	if sign(x.mantissa) == 0 {
		return z.Set(x)
	}
	extra := 2*int(z.prec+2) + x.exponent&1
	square := shift(x.mantissa, extra)
	root := sqrt(square)
	return z.round(false, withSticky(root, sub(square, mul(root, root))), (x.exponent-extra)/2-1)
}

// Cmp gives the sign of x - y.
func (x *Float) Cmp(y *Float) int {
	if x.Sign() != y.Sign() {
		return min(max(x.Sign()-y.Sign(), -1), 1)
	}
	switch {
	case x.infinite && y.infinite:
		return 0
	case x.infinite || !y.infinite && x.top() > y.top():
		return x.Sign()
	case y.infinite || x.top() < y.top():
		return -x.Sign()
	}
	low := min(x.exponent, y.exponent)
	return x.Sign() * compare(shift(x.mantissa, x.exponent-low), shift(y.mantissa, y.exponent-low))
}
