// The complex functions on their axes and in each quadrant.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
)

func main() {
	for _, f := range []func(complex128) complex128{
		cmplx.Sqrt, cmplx.Exp, cmplx.Log, cmplx.Sin, cmplx.Cos, cmplx.Tan, cmplx.Cot, cmplx.Sinh, cmplx.Cosh, cmplx.Tanh,
		cmplx.Asin, cmplx.Acos, cmplx.Atan, cmplx.Asinh, cmplx.Acosh, cmplx.Atanh,
	} {
		for _, z := range []complex128{0.5, -0.5, 0.5i, 1 + 2i, -1 + 2i, -3 - 0.25i, 3 - 0.25i} {
			fmt.Printf(" %.9f", f(z)+0)
		}
		fmt.Println()
	}
	fmt.Println(cmplx.Sqrt(-5+12i), cmplx.Sqrt(2i), cmplx.Sqrt(-2), cmplx.Exp(math.Pi*1i), cmplx.Pow(1i, 2), cmplx.Exp(1000))
}
