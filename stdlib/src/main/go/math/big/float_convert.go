package big

import "math"

func (z *Float) SetInt64(x int64) *Float   { return z.SetInt(NewInt(x)) }
func (z *Float) SetUint64(x uint64) *Float { return z.SetInt(&Int{ofUint64(x)}) }

func (z *Float) SetInt(x *Int) *Float {
	return z.adopt(uint(max(x.BitLen(), 64))).round(x.Sign() < 0, abs(x.value()), 0)
}

func (z *Float) SetRat(x *Rat) *Float {
	return z.Quo(new(Float).SetInt(x.Num()), new(Float).SetInt(x.Denom()))
}

func (z *Float) SetFloat64(x float64) *Float {
	if z.adopt(53); math.IsNaN(x) {
		panic(ErrNaN{"Float.SetFloat64(NaN)"})
	}
	if math.IsInf(x, 0) {
		return z.SetInf(x < 0)
	}
	fraction, exponent := math.Frexp(math.Abs(x))
	return z.round(math.Signbit(x), ofInt64(int64(fraction*(1<<53))), exponent-53)
}

// Float64 gives the nearest float64.
func (x *Float) Float64() (float64, Accuracy) { return x.nearest(53, -1074, 1024) }

// Float32 gives the nearest float32.
func (x *Float) Float32() (float32, Accuracy) {
	f, accuracy := x.nearest(24, -149, 128)
	return float32(f), accuracy
}

// nearest rounds x to a format of prec bits whose numbers lie from 2^lowest up to 2^limit.
func (x *Float) nearest(prec, lowest, limit int) (f float64, accuracy Accuracy) {
	if x.infinite {
		f = math.Inf(1)
	} else {
		excess := max(x.top()-prec, lowest, x.exponent) - x.exponent
		var kept integer
		kept, accuracy = ToNearestEven.dropBits(x.negative, x.mantissa, excess)
		if f = math.Ldexp(float64(low64(kept)), x.exponent+excess); x.exponent+excess+bitLen(kept) > limit {
			f, accuracy = math.Inf(1), accuracyOf(x.negative, true)
		}
	}
	if x.negative {
		f = -f
	}
	return f, accuracy
}

// Int truncates x, into z unless that is nil. It gives nil for an infinity.
func (x *Float) Int(z *Int) (*Int, Accuracy) {
	if x.infinite {
		return nil, accuracyOf(x.negative, false)
	}
	if z == nil {
		z = new(Int)
	}
	whole, accuracy := ToZero.dropBits(x.negative, x.mantissa, -x.exponent)
	return z.set(negatedIf(x.negative, whole)), accuracy
}

// Int64 truncates x, and gives the nearest limit if it does not fit.
func (x *Float) Int64() (int64, Accuracy) {
	whole, accuracy := x.clamped(ofInt64(math.MinInt64), ofInt64(math.MaxInt64))
	return low64(whole), accuracy
}

// Uint64 truncates x, and gives the nearest limit if it does not fit.
func (x *Float) Uint64() (uint64, Accuracy) {
	whole, accuracy := x.clamped(nil, ofUint64(math.MaxUint64))
	return uint64(low64(whole)), accuracy
}

func (x *Float) clamped(least, most integer) (integer, Accuracy) {
	if !x.infinite && x.top() <= 64 {
		if whole, accuracy := x.Int(nil); compare(whole.value(), least) >= 0 && compare(whole.value(), most) <= 0 {
			return whole.value(), accuracy
		}
	}
	if x.negative {
		return least, Above
	}
	return most, Below
}

// Rat gives x exactly, in z unless that is nil. It gives nil for an infinity.
func (x *Float) Rat(z *Rat) (*Rat, Accuracy) {
	if x.infinite {
		return nil, accuracyOf(x.negative, false)
	}
	if z == nil {
		z = new(Rat)
	}
	return z.setScaled(negatedIf(x.negative, x.mantissa), x.exponent, 0), Exact
}
