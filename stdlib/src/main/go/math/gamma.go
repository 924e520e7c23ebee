package math

const (
	sqrt2Pi = Sqrt2 * SqrtPi

	// From here up, Stirling's series is as precise as a float64.
	leastForStirling = 12
	mostForGamma     = 171.625

	// This close to 1 or 2, the logarithm of a rounded Gamma would lose too many digits.
	nearRoot = 1.0 / 128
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
	case x < -mostForGamma+1 && x > -2*mostForGamma: // where the mirror image overflows
		return Gamma(x+leastForStirling) / risingProduct(x, leastForStirling)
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
	case x != 1 && Abs(x-1) < nearRoot:
		return lgammaNearOne(x - 1), 1
	case x != 2 && Abs(x-2) < nearRoot:
		return lgammaNearOne(x-2) + Log1p(x-2), 1
	case x < 0.5:
		return Log(Gamma(x+1)) - Log(x), 1
	}
	return Log(Gamma(x)), 1
}

// lgammaNearOne is Taylor's series for Lgamma(1+e), from Euler's constant and the zeta of 2 to 8.
func lgammaNearOne(e float64) float64 {
	const euler, zeta3, zeta5, zeta7 = 0.5772156649015329, 1.2020569031595942, 1.03692775514337, 1.008349277381923
	const zeta2 = Pi * Pi / 6
	const zeta4 = zeta2 * Pi * Pi / 15
	const zeta6 = zeta4 * Pi * Pi * 2 / 21
	const zeta8 = zeta6 * Pi * Pi / 10
	return -e * (euler - e*(zeta2/2-e*(zeta3/3-e*(zeta4/4-e*(zeta5/5-e*(zeta6/6-e*(zeta7/7-e*zeta8/8)))))))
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
