// ProbablyPrime on small primes, on composites that pass many bases, and with many rounds.
package main

import (
	"fmt"
	"math/big"
)

func main() {
	for _, text := range []string{
		"-7", "0", "1", "2", "3", "37", "41", "2047", "3215031751", "3825123056546413051", "18446744073709551557",
		"318665857834031151167461", "170141183460469231731687303715884105727",
	} {
		n, _ := new(big.Int).SetString(text, 10)
		fmt.Println(n, n.ProbablyPrime(0), n.ProbablyPrime(120))
	}
}
