package math

const (
	eulerGamma = 0.57721566490153286060651209008240243

	// From here up, Hankel's expansion of orders 0 and 1 is as precise as a float64.
	leastForHankel = 25
)

// J0 gives the Bessel function of the first kind and order 0.
func J0(x float64) float64 { return Jn(0, x) }

// J1 gives the Bessel function of the first kind and order 1.
func J1(x float64) float64 { return Jn(1, x) }

// Y0 gives the Bessel function of the second kind and order 0.
func Y0(x float64) float64 { return Yn(0, x) }

// Y1 gives the Bessel function of the second kind and order 1.
func Y1(x float64) float64 { return Yn(1, x) }

// Jn gives the Bessel function of the first kind and order n.
func Jn(n int, x float64) float64 {
	switch {
	case IsNaN(x):
		return x
	case IsInf(x, 0) || x == 0 && n != 0:
		return 0
	case n < 0:
		return Jn(-n, -x)
	case x < 0:
		return parity(n) * Jn(n, -x)
	case x >= leastForHankel && x > float64(n):
		j0, _ := hankel(0, x)
		j1, _ := hankel(1, x)
		return raiseOrder(j0, j1, n, x)
	}
	return firstKind(n, x)[n]
}

// Yn gives the Bessel function of the second kind and order n.
func Yn(n int, x float64) float64 {
	switch {
	case !(x >= 0):
		return NaN()
	case IsInf(x, 1):
		return 0
	case n < 0:
		return parity(n) * Yn(-n, x)
	case x == 0:
		return Inf(-1)
	case x >= leastForHankel:
		_, y0 := hankel(0, x)
		_, y1 := hankel(1, x)
		return raiseOrder(y0, y1, n, x)
	}
	// Neumann's series for order 0, and its derivative for order 1.
	j := firstKind(1, x)
	logarithm := Log(x) - Ln2 + eulerGamma
	y0, y1 := logarithm*j[0], logarithm*j[1]-j[0]/x
	for k := 1; 2*k+1 < len(j); k++ {
		y0 -= 2 * parity(k) * j[2*k] / float64(k)
		y1 += parity(k) * (j[2*k-1] - j[2*k+1]) / float64(k)
	}
	return raiseOrder(2/Pi*y0, 2/Pi*y1, n, x)
}

// parity gives (-1)**n.
func parity(n int) float64 { return float64(1 - 2*(n&1)) }

// raiseOrder gives order n from orders 0 and 1, by the recurrence that both kinds obey.
func raiseOrder(current, next float64, n int, x float64) float64 {
	for order := 1; order <= n && isFinite(current); order++ {
		current, next = next, 2*float64(order)/x*next-current
	}
	return current
}

// firstKind gives J of every order up to well past both n and x, by Miller's method: the ratios of
// neighbours are stable from above, and J0 + 2(J2 + J4 + ...) is 1.
func firstKind(n int, x float64) []float64 {
	largest := max(float64(n), x)
	j := make([]float64, int(largest+20+8*Sqrt(largest)))
	ratio := 0.0
	for order := len(j) - 1; order > 0; order-- {
		ratio = x / (2*float64(order) - x*ratio)
		j[order] = ratio
	}
	j[0] = 1
	total := 1.0
	for order := 1; order < len(j); order++ {
		j[order] *= j[order-1]
		total += (1 + parity(order)) * j[order]
	}
	for order := range j {
		j[order] /= total
	}
	return j
}

// hankel gives both kinds, of order 0 or 1, for a large x.
func hankel(order int, x float64) (j, y float64) {
	var series complex128
	term := complex(1, 0)
	for k := 1; k <= 2*leastForHankel; k++ {
		series += term
		term *= complex(0, float64(4*order*order-(2*k-1)*(2*k-1))/float64(8*k)/x)
	}
	sin, cos := Sincos(x)
	phase := complex(cos+sin, sin-cos) // √2 at the angle x - Pi/4
	if order == 1 {
		phase *= -1i
	}
	wave, scale := series*phase, SqrtPi*Sqrt(x)
	return real(wave) / scale, imag(wave) / scale
}
