// Long runs of each generator and distribution follow Go's, rare branches included.
package main

import (
	"fmt"
	old "math/rand"
	"math/rand/v2"
)

func main() {
	first := old.New(old.NewSource(2026))
	chacha := rand.NewChaCha8([32]byte([]byte("a seed of exactly thirty-two b's")))
	second := rand.New(chacha)
	oldZipf, zipf := old.NewZipf(first, 1.3, 2, 1000), rand.NewZipf(second, 2, 1, 50)
	for _, draw := range []func() float64{
		first.NormFloat64, first.ExpFloat64, second.NormFloat64, second.ExpFloat64,
		func() float64 { return float64(oldZipf.Uint64() + zipf.Uint64()) },
		func() float64 { return float64(first.Int31n(1<<30+1)) + float64(first.Int63n(1<<62+1)>>20) },
		func() float64 { return float64(second.Uint64N(1<<63+1) >> 20) },
	} {
		sum := 0.0
		for range 10000 {
			sum += draw()
		}
		fmt.Println(sum)
	}
	few := make([]byte, 11)
	chacha.Read(few)
	state, _ := chacha.MarshalBinary()
	var restored rand.ChaCha8
	fmt.Printf("%x %x %v\n", few, state, restored.UnmarshalBinary(state))
	restored.Read(few)
	fmt.Printf("%x %v\n", few, restored.UnmarshalBinary(state[:20]))
}
