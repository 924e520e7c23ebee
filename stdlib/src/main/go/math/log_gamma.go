//gmpgo:natives math.LogGammaNatives

package math

func logGamma(x float64) float64

// Lgamma gives the logarithm of the size of Gamma(x), and its sign.
func Lgamma(x float64) (lgamma float64, sign int) {
	switch whole := Floor(x); {
	case !isFinite(x):
		return x, 1
	case x <= 0 && x == whole:
		return Inf(1), 1
	case x < 0:
		return logGamma(x), int(parity(int(whole)))
	}
	return logGamma(x), 1
}
