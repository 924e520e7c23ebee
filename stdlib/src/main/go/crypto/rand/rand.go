//gmpgo:natives encoding.SecretNatives

// Package rand gives random bytes that are fit for secrets. No seed fixes them.
package rand

import (
	"errors"
	"io"
	"math/big"
)

// Reader gives the operating system's randomness, to any number of goroutines.
var Reader io.Reader = reader{}

type reader struct{}

func fill(b []byte)

func (reader) Read(b []byte) (int, error) {
	fill(b)
	return len(b), nil
}

// Read fills b from Reader.
func Read(b []byte) (n int, err error) { return io.ReadFull(Reader, b) }

// Text gives 26 characters of base32, which is 130 bits.
func Text() string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	text := make([]byte, 26)
	fill(text)
	for i, b := range text {
		text[i] = alphabet[int(b)%len(alphabet)]
	}
	return string(text)
}

// Int gives a number in [0, max), and panics if there is none.
func Int(rand io.Reader, max *big.Int) (n *big.Int, err error) {
	if max.Sign() <= 0 {
		panic("crypto/rand: argument to Int is <= 0")
	}
	bits := new(big.Int).Sub(max, big.NewInt(1)).BitLen()
	for {
		if n, err = draw(rand, bits); err != nil || n.Cmp(max) < 0 {
			return n, err
		}
	}
}

// Prime gives a number of exactly the given bits that is almost surely prime. As in Go, it draws
// from the operating system whatever r is.
func Prime(r io.Reader, bits int) (*big.Int, error) {
	if bits < 2 {
		return nil, errors.New("crypto/rand: prime size must be at least 2-bit")
	}
	for {
		n, _ := draw(reader{}, bits)
		// With two top bits set, the product of two such primes is never a bit short.
		if n.SetBit(n, bits-1, 1).SetBit(n, bits-2, 1).SetBit(n, 0, 1).ProbablyPrime(20) {
			return n, nil
		}
	}
}

func draw(source io.Reader, bits int) (*big.Int, error) {
	bytes := make([]byte, (bits+7)/8)
	if _, err := io.ReadFull(source, bytes); err != nil {
		return nil, err
	}
	if spare := 8*len(bytes) - bits; spare > 0 {
		bytes[0] &= 0xff >> spare
	}
	return new(big.Int).SetBytes(bytes), nil
}
