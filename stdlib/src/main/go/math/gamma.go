package math

const (
	sqrt2Pi = Sqrt2 * SqrtPi

	// From here up, Stirling's series is as precise as a float64.
	leastForStirling = 12
	mostForGamma     = 171.625
)

// Gamma gives the gamma function of x, which for a whole number is (x-1)!.
func Gamma(x float64) float64 {
	switch whole := x == Floor(x); {
	case x == 0:
		return 1 / x
	case x < 0 && whole || IsNaN(x):
		return NaN()
	case x > mostForGamma:
		return Inf(1)
	case whole:
		return risingProduct(1, x-1)
	case x < -leastForStirling:
		return Pi / (-x * sinPi(x) * Gamma(-x))
	}
	steps := max(Ceil(leastForStirling-x), 0)
	z := x + steps
	// The sum is rounded. Log(z) is near enough to the slope of Lgamma to make up for it.
	lost := x - (z - steps)
	halfPower := exactPow(z, z/2-0.25)
	return halfPower * exactExp(-z) * halfPower * sqrt2Pi * exactExp(stirlingTail(z)+lost*Log(z)) / risingProduct(x, steps)
}

// Lgamma gives the logarithm of the size of Gamma(x), and its sign.
func Lgamma(x float64) (lgamma float64, sign int) {
	switch {
	case !isFinite(x):
		return x, 1
	case x <= 0 && x == Floor(x):
		return Inf(1), 1
	case x >= 2*leastForStirling:
		return (x-0.5)*(Log(x)-1) + (Log(sqrt2Pi) - 0.5) + stirlingTail(x), 1
	case x < 0:
		mirrored, _ := Lgamma(-x)
		sine := sinPi(x)
		return Log(Pi/Abs(sine)) - Log(-x) - mirrored, int(Copysign(1, sine))
	case x < 0.5:
		return Log(Gamma(x+1)) - Log(x), 1
	}
	return Log(Gamma(x)), 1
}

// risingProduct gives x(x+1)(x+2)... with count factors.
func risingProduct(x, count float64) float64 {
	product := 1.0
	for k := 0.0; k < count; k++ {
		product *= x + k
	}
	return product
}

// stirlingTail gives the terms of Lgamma's expansion that have Bernoulli's numbers.
func stirlingTail(x float64) float64 {
	w := 1 / (x * x)
	return (1.0/12 - w*(1.0/360-w*(1.0/1260-w*(1.0/1680-w*(1.0/1188-w*(691.0/360360-w/156)))))) / x
}

// sinPi gives Sin(Pi*x), accurately also near a whole number.
func sinPi(x float64) float64 {
	nearest := RoundToEven(x)
	sine := Sin(Pi * (x - nearest))
	if Mod(nearest, 2) != 0 {
		return -sine
	}
	return sine
}
