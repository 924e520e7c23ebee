package big

import "strconv"

// RoundingMode says which way a Float goes when a result does not fit its precision.
type RoundingMode byte

const (
	ToNearestEven RoundingMode = iota
	ToNearestAway
	ToZero
	AwayFromZero
	ToNegativeInf
	ToPositiveInf
)

func (i RoundingMode) String() string {
	if i > ToPositiveInf {
		return "RoundingMode(" + strconv.Itoa(int(i)) + ")"
	}
	return [...]string{"ToNearestEven", "ToNearestAway", "ToZero", "AwayFromZero", "ToNegativeInf", "ToPositiveInf"}[i]
}

// Accuracy says where a rounded result lies from the true one.
type Accuracy int8

const (
	Below Accuracy = -1
	Exact Accuracy = 0
	Above Accuracy = +1
)

func (i Accuracy) String() string {
	if i < Below || i > Above {
		return "Accuracy(" + strconv.Itoa(int(i)) + ")"
	}
	return [...]string{"Below", "Exact", "Above"}[i-Below]
}

// accuracyOf gives the Accuracy of an inexact result whose magnitude has grown or shrunk.
func accuracyOf(negative, grown bool) Accuracy {
	if negative == grown {
		return Below
	}
	return Above
}

// dropBits removes the low bits of a positive magnitude.
func (i RoundingMode) dropBits(negative bool, magnitude integer, count int) (integer, Accuracy) {
	kept := shift(magnitude, -count)
	if trailingZeros(magnitude) >= count {
		return kept, Exact
	}
	var grow bool
	switch half := hasBit(magnitude, count-1); i {
	case ToNearestEven:
		grow = half && (trailingZeros(magnitude) < count-1 || hasBit(kept, 0))
	case ToNearestAway:
		grow = half
	case AwayFromZero:
		grow = true
	case ToNegativeInf:
		grow = negative
	case ToPositiveInf:
		grow = !negative
	}
	if grow {
		kept = add(kept, one())
	}
	return kept, accuracyOf(negative, grow)
}

// withSticky appends a bit that is set if something was lost below x, so that x rounds as the true value would.
func withSticky(x, lost integer) integer {
	return add(shift(x, 1), ofInt64(int64(sign(lost))))
}

// quotient gives x/y, of positive numbers, as mantissa × 2^exponent, well enough to round to prec bits.
func quotient(x, y integer, prec uint) (mantissa integer, exponent int) {
	extra := max(int(prec)+2+bitLen(y)-bitLen(x), 0)
	return withSticky(quoRem(shift(x, extra), y)), -extra - 1
}
