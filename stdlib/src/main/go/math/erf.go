package math

// Up to here Erf's series is quick, and from here Erfc's continued fraction is.
const erfCrossover = 1

// Erf gives the error function of x.
func Erf(x float64) float64 {
	if Abs(x) > erfCrossover {
		return Copysign(1-Erfc(Abs(x)), x)
	}
	// Maclaurin's series, from its smallest term.
	sum := 0.0
	for n := 20.0; n > 0; n-- {
		sum = -x * x / n * (1/(2*n+1) + sum)
	}
	return Copysign(FMA(x, 2/SqrtPi, x*(2/SqrtPi)*sum), x)
}

// Erfc gives 1 - Erf(x), accurately also where that is tiny.
func Erfc(x float64) float64 {
	switch {
	case x < -erfCrossover:
		return 2 - Erfc(-x)
	case x > 28:
		return 0
	case x > erfCrossover:
		// Laplace's continued fraction, from its tail.
		tail := x
		for n := Floor(12 + 220/(x*x)); n > 0; n-- {
			tail = x + n/2/tail
		}
		return gaussian(x) / (SqrtPi * tail)
	}
	return 1 - Erf(x)
}

// gaussian gives Exp(-x*x), corrected for the rounding of the square.
func gaussian(x float64) float64 {
	square := x * x
	return Exp(-square) * (1 - FMA(x, x, -square))
}

// Erfinv gives the number whose Erf is x.
func Erfinv(x float64) float64 {
	size := Abs(x)
	if size == 0 || !(size < 1) {
		return x / Sqrt(1-size) // zero, an infinity or NaN
	}
	// Winitzki's estimate is good to three digits, and each of Halley's steps triples them.
	const shape = 0.147
	logarithm := Log1p(-size) + Log1p(size)
	offset := 2/(Pi*shape) + logarithm/2
	root := Sqrt(-logarithm / shape / (Sqrt(offset*offset-logarithm/shape) + offset))
	for range 3 {
		miss := Erf(root) - size
		if root > erfCrossover {
			miss = 1 - size - Erfc(root)
		}
		root -= miss / (2/SqrtPi*gaussian(root) + root*miss)
	}
	return Copysign(root, x)
}

// Erfcinv gives the number whose Erfc is x.
func Erfcinv(x float64) float64 { return Erfinv(1 - x) }
