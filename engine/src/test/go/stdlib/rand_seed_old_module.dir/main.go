// Below go 1.24, Seed fixes the sequence of the top-level functions.
package main

import (
	"fmt"
	"math/rand"
)

var early = func() int {
	rand.Seed(1)
	return rand.Intn(1000)
}()

func main() {
	fmt.Println(early)
	for i := 0; i < 2; i++ {
		rand.Seed(42)
		a, b := make([]byte, 3), make([]byte, 5)
		rand.Read(a)
		rand.Read(b)
		fmt.Println(a, b, rand.Intn(1000), rand.Uint64(), rand.Float64(), rand.Perm(5), rand.NormFloat64())
	}
}
