// Rounding modes, conversions at the limits, texts and modular arithmetic of math/big.
package main

import (
	"fmt"
	"math/big"
	"reflect"
)

func main() {
	for mode := big.ToNearestEven; mode <= big.ToPositiveInf; mode++ {
		fmt.Print(mode)
		for _, x := range []float64{2.5, 3.5, -2.5, 2.6, 3} {
			z := new(big.Float).SetMode(mode).SetPrec(2).SetFloat64(x)
			fmt.Print(" ", z, " ", z.Acc())
		}
		fmt.Println()
	}
	for _, text := range []string{"0.1", "-1e400", "2.5e-324", "0x1.8p63", "999.9996", "-0", "Inf", "1e", "1_0.5"} {
		x, _, err := big.ParseFloat(text, 0, 70, big.ToNearestEven)
		if err != nil {
			fmt.Println(text, err)
			continue
		}
		nearest, accuracy := x.Float64()
		whole, cut := x.Int64()
		fmt.Println(x, nearest, accuracy, whole, cut, x.Text('x', 2), x.Text('p', 0), x.Text('b', 0), fmt.Sprintf("%+.3e %.6g", x, x))
	}
	n := big.NewInt
	fmt.Println(big.Jacobi(n(1001), n(9907)), new(big.Int).ModSqrt(n(2), n(998244353)), new(big.Int).ModSqrt(n(3), n(7)))
	fmt.Println(new(big.Int).Exp(n(3), n(-1), n(7)), new(big.Int).Exp(n(-1), new(big.Int).Lsh(n(1), 70), nil), n(-2).Bits())
	fmt.Println(big.NewRat(-1, 8).FloatString(2), big.NewRat(2, 3).FloatString(0))
	fmt.Println(reflect.DeepEqual(new(big.Int).Add(n(1), n(2)), n(3)), reflect.DeepEqual(n(0), new(big.Int)), reflect.DeepEqual(n(1), n(2)))
	integer, fraction := new(big.Int), new(big.Rat)
	fmt.Println(fmt.Sscan("-123456789012345678901234567890 3/9", integer, fraction))
	fmt.Println(integer, fraction)
	defer func() { fmt.Println(recover()) }()
	new(big.Float).Quo(new(big.Float), new(big.Float))
}
