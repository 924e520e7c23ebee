package big

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

// Rat is a fraction in lowest terms. Its zero value is 0.
type Rat struct {
	num, denom Int // a denominator of 0 stands for 1
}

func NewRat(a, b int64) *Rat { return new(Rat).SetFrac64(a, b) }

func (x *Rat) below() integer {
	if sign(x.denom.value()) == 0 {
		return one()
	}
	return x.denom.value()
}

func (z *Rat) set(num, denom integer) *Rat {
	if sign(denom) == 0 {
		panic("division by zero")
	}
	common := negatedIf(sign(denom) < 0, gcd(num, denom))
	return z.setReduced(quo(num, common), quo(denom, common))
}

func (z *Rat) setReduced(num, denom integer) *Rat {
	z.num.v, z.denom.v = num, denom
	return z
}

// setScaled sets z to mantissa × 2^twos × 5^fives.
func (z *Rat) setScaled(mantissa integer, twos, fives int) *Rat {
	return z.set(scaled(mantissa, twos, fives), scaled(one(), -twos, -fives))
}

// scaled multiplies x by those of 2^twos and 5^fives that are whole.
func scaled(x integer, twos, fives int) integer {
	return shift(mul(x, pow(ofInt64(5), max(fives, 0))), max(twos, 0))
}

func (z *Rat) Set(x *Rat) *Rat           { return z.setReduced(x.num.value(), x.below()) }
func (z *Rat) SetFrac(a, b *Int) *Rat    { return z.set(a.value(), b.value()) }
func (z *Rat) SetFrac64(a, b int64) *Rat { return z.set(ofInt64(a), ofInt64(b)) }
func (z *Rat) SetInt(x *Int) *Rat        { return z.setReduced(x.value(), one()) }
func (z *Rat) SetInt64(x int64) *Rat     { return z.setReduced(ofInt64(x), one()) }
func (z *Rat) SetUint64(x uint64) *Rat   { return z.setReduced(ofUint64(x), one()) }

// SetFloat64 is exact, and gives nil if f is not finite.
func (z *Rat) SetFloat64(f float64) *Rat {
	if math.IsNaN(f) {
		return nil
	}
	exact, _ := NewFloat(f).Rat(z)
	return exact
}

// Num gives x's own numerator, which carries the sign.
func (x *Rat) Num() *Int { return &x.num }

// Denom gives x's own denominator, if it has been set.
func (x *Rat) Denom() *Int {
	if sign(x.denom.value()) == 0 {
		return NewInt(1)
	}
	return &x.denom
}

func (x *Rat) Sign() int   { return sign(x.num.value()) }
func (x *Rat) IsInt() bool { return isOne(x.below()) }

func (x *Rat) Cmp(y *Rat) int {
	return compare(mul(x.num.value(), y.below()), mul(y.num.value(), x.below()))
}

func (z *Rat) Abs(x *Rat) *Rat { return z.setReduced(abs(x.num.value()), x.below()) }
func (z *Rat) Neg(x *Rat) *Rat { return z.setReduced(neg(x.num.value()), x.below()) }
func (z *Rat) Inv(x *Rat) *Rat { return z.set(x.below(), x.num.value()) }

func (z *Rat) Add(x, y *Rat) *Rat {
	return z.set(add(mul(x.num.value(), y.below()), mul(y.num.value(), x.below())), mul(x.below(), y.below()))
}

func (z *Rat) Sub(x, y *Rat) *Rat { return z.Add(x, new(Rat).Neg(y)) }
func (z *Rat) Mul(x, y *Rat) *Rat {
	return z.set(mul(x.num.value(), y.num.value()), mul(x.below(), y.below()))
}
func (z *Rat) Quo(x, y *Rat) *Rat {
	return z.set(mul(x.num.value(), y.below()), mul(x.below(), y.num.value()))
}

// Float64 gives the nearest float64.
func (x *Rat) Float64() (f float64, exact bool) {
	f, accuracy := x.unrounded().Float64()
	return f, accuracy == Exact
}

// Float32 gives the nearest float32.
func (x *Rat) Float32() (f float32, exact bool) {
	f, accuracy := x.unrounded().Float32()
	return f, accuracy == Exact
}

// unrounded gives a Float that rounds to 64 bits or fewer just as x does.
func (x *Rat) unrounded() *Float {
	mantissa, exponent := quotient(abs(x.num.value()), x.below(), 64)
	return new(Float).SetPrec(MaxPrec).round(x.Sign() < 0, mantissa, exponent)
}

// String gives a/b, even if b is 1.
func (x *Rat) String() string { return x.num.String() + "/" + x.Denom().String() }

// RatString is String without a denominator of 1.
func (x *Rat) RatString() string { return strings.TrimSuffix(x.String(), "/1") }

// FloatString gives prec places after the point, rounding a half away from zero.
func (x *Rat) FloatString(prec int) string {
	prec = max(prec, 0)
	halves := quo(scaled(abs(x.num.value()), prec+1, prec), x.below())
	digits := toDigits(shift(add(halves, one()), -1), 10)
	text := decimal{digits, len(digits) - prec}.positional(prec)
	if x.Sign() < 0 {
		return "-" + text
	}
	return text
}

// FloatPrec counts the places after the point that come before any that repeat, and reports whether none do.
func (x *Rat) FloatPrec() (n int, exact bool) {
	twos, fives := trailingZeros(x.below()), 0
	rest := shift(x.below(), -twos)
	for ; sign(mod(rest, ofInt64(5))) == 0; fives++ {
		rest = quo(rest, ofInt64(5))
	}
	return max(twos, fives), isOne(rest)
}

// SetString reads a fraction a/b or a floating-point literal.
func (z *Rat) SetString(s string) (*Rat, bool) {
	const maxFives, maxTwos = 1e6, 1e7 // so that a short text cannot fill the memory
	l := literal{rest: s}
	if strings.Contains(s, "/") {
		num := l.integer(0)
		slashed := l.accept("/")
		if denom := l.magnitude(0); slashed && l.isWhole() && sign(denom) != 0 {
			return z.set(num, denom), true
		}
		return nil, false
	}
	negative := l.sign()
	switch mantissa, twos, fives := l.real(0); {
	case !l.isWhole():
	case sign(mantissa) == 0:
		return z.SetInt64(0), true
	case max(fives, -fives) <= maxFives && max(twos, -twos) <= maxTwos:
		return z.setScaled(negatedIf(negative, mantissa), twos, fives), true
	}
	return nil, false
}

func isRealChar(r rune) bool { return strings.ContainsRune("+-/0123456789.eE", r) }

// Scan makes a Rat an operand of fmt's scanning.
func (z *Rat) Scan(s fmt.ScanState, ch rune) error {
	complaint := "verb"
	if token, err := s.Token(true, isRealChar); err != nil {
		return err
	} else if ch == 'v' || strings.ContainsRune("eEfFgG", ch) {
		if parsed, _ := z.SetString(string(token)); parsed != nil {
			return nil
		}
		complaint = "syntax"
	}
	return errors.New("Rat.Scan: invalid " + complaint)
}

func (x *Rat) AppendText(b []byte) ([]byte, error)   { return append(b, x.RatString()...), nil }
func (x *Rat) MarshalText() (text []byte, err error) { return x.AppendText(nil) }

func (z *Rat) UnmarshalText(text []byte) error {
	_, ok := z.SetString(string(text))
	return unmarshalFault(ok, text, "Rat")
}
