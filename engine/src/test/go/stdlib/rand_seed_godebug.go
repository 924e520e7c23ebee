// GODEBUG makes Seed work again, and the last mention of a setting counts.
// env: GODEBUG=randseednop=1,,other=1,randseednop=0,xrandseednop=1
package main

import (
	"fmt"
	"math/rand"
)

func main() {
	rand.Seed(1)
	fmt.Println(rand.Intn(1000), rand.Int63())
}
