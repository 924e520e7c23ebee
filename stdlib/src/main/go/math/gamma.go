//gmpgo:natives math.GammaNatives

package math

// Gamma gives the gamma function of x, which for a whole number is (x-1)!.
func Gamma(x float64) float64
