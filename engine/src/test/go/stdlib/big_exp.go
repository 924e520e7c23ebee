// Int.Exp at the edges: negative, zero, unit and nil operands, and a receiver that is one of them.
package main

import (
	"fmt"
	"math/big"
)

func main() {
	for _, m := range []*big.Int{nil, big.NewInt(0), big.NewInt(1), big.NewInt(-1), big.NewInt(6), big.NewInt(7), big.NewInt(-7)} {
		for _, x := range []int64{-7, -2, -1, 0, 1, 3, 14} {
			fmt.Print("x=", x, " m=", m, ":")
			for y := int64(-3); y <= 3; y++ {
				z := big.NewInt(99)
				fmt.Print(" ", z.Exp(big.NewInt(x), big.NewInt(y), m), "/", z)
			}
			fmt.Println()
		}
	}
	for _, y := range []int64{-3, 5} {
		for receiver := range 3 {
			args := []*big.Int{big.NewInt(-3), big.NewInt(y), big.NewInt(11)}
			args[receiver].Exp(args[0], args[1], args[2])
			fmt.Println(args)
		}
	}
	all := big.NewInt(5)
	fmt.Println(all.Exp(all, all, nil), new(big.Int).Exp(all, all, all))
	vast := new(big.Int).Lsh(big.NewInt(1), 100)
	for _, x := range []int64{-1, 0, 1} {
		fmt.Println(new(big.Int).Exp(big.NewInt(x), vast, nil), new(big.Int).Exp(big.NewInt(x), new(big.Int).Not(new(big.Int).Neg(vast)), nil))
	}
}
