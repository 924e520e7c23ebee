// The natives under SHA-256, SHA-3 and RSA, at every length of block and on moduli full of carries.
package main

import (
	"bytes"
	"crypto"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/sha3"
	"fmt"
	"math/big"
)

func mersenne(exponent uint) *big.Int {
	one := big.NewInt(1)
	return new(big.Int).Sub(new(big.Int).Lsh(one, exponent), one)
}

func main() {
	var chain []byte
	for length := range 300 {
		text := append(chain, bytes.Repeat([]byte{byte(length), 0xff}, 150)[:length]...)
		two, three := sha256.Sum256(text), sha3.Sum256(text[min(length, 1):])
		chain = append(two[:], three[:]...)
	}
	fmt.Printf("%x\n%x\n%x\n", chain, sha256.Sum224(nil), sha3.SumSHAKE128(chain, 200)[168:])

	for _, pair := range [][2]uint{{521, 607}, {607, 1279}} {
		p, q := mersenne(pair[0]), mersenne(pair[1])
		key := &rsa.PrivateKey{PublicKey: rsa.PublicKey{N: new(big.Int).Mul(p, q), E: 65537}, Primes: []*big.Int{p, q}}
		order := new(big.Int).Mul(new(big.Int).Sub(p, big.NewInt(1)), new(big.Int).Sub(q, big.NewInt(1)))
		key.D = new(big.Int).ModInverse(big.NewInt(65537), order)
		signature, err := rsa.SignPKCS1v15(nil, key, crypto.SHA256, chain[:32])
		fmt.Printf("%x %v %v\n", sha256.Sum256(signature), err, rsa.VerifyPKCS1v15(&key.PublicKey, crypto.SHA256, chain[:32], signature))
	}
}
