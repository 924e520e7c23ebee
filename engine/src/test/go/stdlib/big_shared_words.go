// Bits and SetBits share a number's words with the program.
package main

import (
	"fmt"
	"math/big"
	"reflect"
)

func main() {
	x := new(big.Int).Lsh(big.NewInt(-5), 70)
	words, before := x.Bits(), new(big.Int).Set(x)
	fmt.Println(words, reflect.DeepEqual(x, before), reflect.DeepEqual(before, x))
	words[0] = 7
	fmt.Println(x, before, new(big.Rat).SetInt(x), x.Bits())

	given := []big.Word{1, 2, 0}
	y := new(big.Int).SetBits(given)
	sum := new(big.Int).Add(y, y)
	given[1]++
	fmt.Println(y, sum, len(y.Bits()), new(big.Int).SetBits(given[2:]), len(new(big.Int).Bits()))
}
