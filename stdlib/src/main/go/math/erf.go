//gmpgo:natives math.ErrorFunctionNatives

package math

// Erf gives the error function of x.
func Erf(x float64) float64

// Erfc gives 1 - Erf(x), accurately also where that is tiny.
func Erfc(x float64) float64

// Erfinv gives the number whose Erf is x.
func Erfinv(x float64) float64

// Erfcinv gives the number whose Erfc is x.
func Erfcinv(x float64) float64 { return Erfinv(1 - x) }
