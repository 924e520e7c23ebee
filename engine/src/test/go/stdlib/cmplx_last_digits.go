// Every function of math/cmplx gives Go's bits, at poles, infinities and zeros of either sign too.
package main

import (
	"fmt"
	"math"
	"math/bits"
	"math/cmplx"
)

func mix(sum uint64, x float64) uint64 {
	if x != x {
		return sum * 31
	}
	return bits.RotateLeft64(sum*31, 7) + math.Float64bits(x)
}

func main() {
	parts := []float64{math.NaN()}
	for _, x := range []float64{0, 5e-324, 1e-9, 0.1, 0.6, 1, math.Pi / 2, 3.1, 7.3, 400, 709.5, 1e10 * math.Pi, 1e200, math.Inf(1)} {
		parts = append(parts, x, -x)
	}
	for _, fn := range []struct {
		name string
		f    func(complex128) complex128
	}{
		{"Sin", cmplx.Sin}, {"Cos", cmplx.Cos}, {"Tan", cmplx.Tan}, {"Cot", cmplx.Cot},
		{"Sinh", cmplx.Sinh}, {"Cosh", cmplx.Cosh}, {"Tanh", cmplx.Tanh},
		{"Asin", cmplx.Asin}, {"Acos", cmplx.Acos}, {"Atan", cmplx.Atan},
		{"Asinh", cmplx.Asinh}, {"Acosh", cmplx.Acosh}, {"Atanh", cmplx.Atanh},
		{"Exp", cmplx.Exp}, {"Log", cmplx.Log}, {"Log10", cmplx.Log10}, {"Sqrt", cmplx.Sqrt},
		{"Pow", func(x complex128) complex128 { return cmplx.Pow(x, 0.3-2i) }},
	} {
		var sum uint64
		for _, a := range parts {
			for _, b := range parts {
				y := fn.f(complex(a, b))
				sum = mix(mix(sum, real(y)), imag(y))
			}
		}
		fmt.Println(fn.name, sum)
	}
}
