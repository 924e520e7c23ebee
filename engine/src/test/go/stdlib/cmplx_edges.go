// Infinities and branch cuts in math/cmplx, and the gamma functions where digits are easily lost.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
)

func main() {
	inf, minusZero := math.Inf(1), math.Copysign(0, -1)
	for _, x := range []complex128{2i, -2i, 2, complex(-2, minusZero), complex(0.5, minusZero), complex(inf, 1), complex(-1, inf), complex(inf, inf)} {
		fmt.Printf("%.6f %.6f %.6f %.6f %.6f %.6f %.6f\n", cmplx.Asin(x), cmplx.Acos(x), cmplx.Atan(x), cmplx.Asinh(x), cmplx.Acosh(x), cmplx.Atanh(x), cmplx.Cosh(x))
	}
	nearOne, _ := math.Lgamma(1 + 1e-9)
	nearTwo, _ := math.Lgamma(2 - 1e-9)
	fmt.Printf("%.12g %.12g %.9g\n", nearOne, nearTwo, math.Gamma(-171.8))
}
