// Every function rounds exactly as Go's does on amd64.
package main

import (
	"fmt"
	"math"
	"math/bits"
)

type function struct {
	name string
	f    func(float64) float64
}

var special = []float64{0, math.Copysign(0, -1), 1, -1, 2, -3, 0.5, -0.5, math.Inf(1), math.Inf(-1), math.NaN()}

func mix(sum uint64, x float64) uint64 {
	if x != x {
		return sum * 31
	}
	return bits.RotateLeft64(sum*31, 7) + math.Float64bits(x)
}

func main() {
	args := special
	for i := 1.0; i < 400; i++ {
		args = append(args, i/100, -i/397, i*i*0.37, 1/(i*i*i*i), -i/7)
	}
	for exponent := -1074; exponent < 1024; exponent += 13 {
		args = append(args, math.Ldexp(1.37, exponent), math.Ldexp(-1.9, exponent))
	}
	args = append(args, 709.5, 709.782712893384, 1023.9, -1073.5, -171.8, 1e9*math.Pi, 1e15*math.Pi/4, math.MaxFloat64)
	for _, fn := range []function{
		{"Sin", math.Sin}, {"Cos", math.Cos}, {"Tan", math.Tan}, {"Asin", math.Asin}, {"Acos", math.Acos},
		{"Atan", math.Atan}, {"Sinh", math.Sinh}, {"Cosh", math.Cosh}, {"Tanh", math.Tanh}, {"Asinh", math.Asinh},
		{"Acosh", math.Acosh}, {"Atanh", math.Atanh}, {"Exp", math.Exp}, {"Log", math.Log}, {"Log2", math.Log2},
		{"Log10", math.Log10}, {"Log1p", math.Log1p}, {"Expm1", math.Expm1}, {"Logb", math.Logb},
		{"Round", math.Round}, {"Trunc", math.Trunc},
		{"Cbrt", math.Cbrt}, {"Exp2", math.Exp2}, {"Erf", math.Erf}, {"Erfc", math.Erfc}, {"Erfinv", math.Erfinv},
		{"Erfcinv", math.Erfcinv}, {"Gamma", math.Gamma},
		{"Lgamma", func(x float64) float64 { y, sign := math.Lgamma(x); return y * float64(sign) }},
		{"J0", math.J0}, {"J1", math.J1}, {"Y0", math.Y0}, {"Y1", math.Y1},
		{"Jn", func(x float64) float64 { return math.Jn(30, x) }}, {"Yn", func(x float64) float64 { return math.Yn(-3, x) }},
		{"Pow10", func(x float64) float64 { return math.Pow10(int(math.Mod(x, 330))) }},
	} {
		var sum uint64
		for _, x := range args {
			sum = mix(sum, fn.f(x))
		}
		fmt.Println(fn.name, sum)
	}
	var pow, angle, others uint64
	for i, x := range args {
		for _, y := range append(special[:len(special):len(special)], args[i*7%len(args)], 10, 365, 1.0/3, 1e18) {
			pow = mix(pow, math.Pow(x, y))
			angle = mix(mix(angle, math.Atan2(x, y)), math.Hypot(x, y))
			others = mix(mix(mix(others, math.Mod(x, y)), math.Dim(x, y)), math.Min(x, y))
		}
	}
	fmt.Println(pow, angle, others)
	var wide uint64
	for x := uint64(1); x < 1<<63; x += x/7 + 1 {
		y := x*0x9e3779b97f4a7c15>>(x%64) | 1
		quo, rem := bits.Div64(x%y, ^x, y)
		quo32, rem32 := bits.Div32(uint32(x)%uint32(y), uint32(x>>3), uint32(y))
		hi, _ := bits.Mul64(-x, y)
		diff, borrow := bits.Sub64(x, y, x&1)
		wide = wide*31 + quo + 3*rem + 5*hi + 7*diff + borrow + uint64(quo32^rem32)
	}
	fmt.Println(wide)
}
