//gmpgo:natives math.BesselNatives

package math

// The recurrences are in Go, since they take as many steps as the order and must be preemptible.

func j0(x float64) float64
func j1(x float64) float64
func y0(x float64) float64
func y1(x float64) float64
func farWave(order int, x float64) float64

const (
	// Below this, the first term of its series is all of Jn.
	leastForRecurrence = 0x1p-29

	// From here up, a function of any order is a plain wave.
	leastForWave = 0x1p302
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
	if n < 0 {
		n, x = -n, -x
	}
	switch {
	case IsNaN(x):
		return x
	case IsInf(x, 0) || x == 0 && n != 0:
		return 0
	case n == 1 && x < 0 && x > -0x1p-27:
		return j1(-x) // Go drops the sign here
	case x < 0:
		return parity(n) * Jn(n, -x)
	case n == 0:
		return j0(x)
	case n == 1:
		return j1(x)
	case x >= leastForWave:
		return farWave(n, x)
	case x >= float64(n):
		return raiseOrder(j0(x), j1(x), n, x)
	case x < leastForRecurrence:
		return firstTerm(n, x)
	}
	return lowerOrder(n, x)
}

// Yn gives the Bessel function of the second kind and order n.
func Yn(n int, x float64) float64 {
	sign := 1.0
	if n < 0 {
		n, sign = -n, parity(n)
	}
	switch {
	case !(x >= 0):
		return NaN()
	case IsInf(x, 1):
		return 0
	case x == 0:
		return sign * Inf(-1)
	case n == 0:
		return y0(x)
	case n != 1 && x >= leastForWave:
		return sign * farWave(n+1, x)
	}
	return sign * raiseOrder(y0(x), y1(x), n, x)
}

// parity gives (-1)**n.
func parity(n int) float64 { return float64(1 - 2*(n&1)) }

// raiseOrder gives order n from orders 0 and 1, by the recurrence that both kinds obey.
func raiseOrder(previous, current float64, n int, x float64) float64 {
	for order := 1; order < n && isFinite(current); order++ {
		previous, current = current, 2*float64(order)/x*current-previous
	}
	return current
}

// firstTerm gives (x/2)**n / n!.
func firstTerm(n int, x float64) float64 {
	const mostOrder = 33
	if n > mostOrder {
		return 0
	}
	power, factorial := 1.0, 1.0
	for k := range n {
		power *= x / 2
		factorial *= float64(k + 1)
	}
	return power / factorial
}

// lowerOrder gives Jn for an order above x, where the recurrence is stable only downwards. It runs
// that in an arbitrary scale, which J0 then fixes.
func lowerOrder(n int, x float64) float64 {
	const logOfLargest, rescaleAbove = 709.782712893384, 1e100
	mayOverflow := float64(n)*Log(2/x*float64(n)) >= logOfLargest
	wanted := neighbourRatio(n, x)
	above, current := wanted, 1.0
	for order := n - 1; order > 0; order-- {
		above, current = current, current*float64(2*order)/x-above
		if mayOverflow && current > rescaleAbove {
			wanted, above, current = wanted/current, above/current, 1
		}
	}
	return wanted * j0(x) / current
}

// neighbourRatio gives Jn over J of the order before, by a continued fraction. That goes as deep as
// it takes for the denominators of its convergents to be large.
func neighbourRatio(n int, x float64) float64 {
	const large = 1e9
	deepest, term := n, float64(2*n)/x
	for earlier, denominator := 1.0, term; deepest == n || denominator < large; deepest++ {
		term += 2 / x
		earlier, denominator = denominator, term*denominator-earlier
	}
	ratio := 0.0
	for order := deepest; order >= n; order-- {
		ratio = 1 / (float64(2*order)/x - ratio)
	}
	return ratio
}
