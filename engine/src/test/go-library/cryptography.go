package main

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/hmac"
	"crypto/mlkem"
	"crypto/rand"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/subtle"
	"fmt"
	"hash"
	"hash/crc32"
	"hash/maphash"
	mathrand "math/rand/v2"
	"slices"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func main() {
	key := sha256.Sum256([]byte("key"))
	sealer := must(cipher.NewGCM(must(aes.NewCipher(key[:]))))
	sealed := sealer.Seal(nil, key[:12], []byte("a message of more than one block"), nil)
	fmt.Printf("%x\n%s\n", sealed, must(sealer.Open(sealed[:0], key[:12], sealed, nil)))

	mac := hmac.New(func() hash.Hash { return sha3.New256() }, key[:])
	fmt.Printf("%x\n", mac.Sum(nil))
	fmt.Printf("%x\n", must(ecdh.P256().NewPrivateKey(key[:])).PublicKey().Bytes())
	fmt.Printf("%x\n", ed25519.Sign(ed25519.NewKeyFromSeed(key[:]), nil))

	signer := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	fmt.Println(ecdsa.VerifyASN1(&signer.PublicKey, key[:], must(ecdsa.SignASN1(rand.Reader, signer, key[:]))))
	receiver := must(mlkem.GenerateKey768())
	secret, text := receiver.EncapsulationKey().Encapsulate()
	fmt.Println(slices.Equal(secret, must(receiver.Decapsulate(text))))

	mixed := make([]byte, 19)
	fmt.Println(subtle.XORBytes(mixed, key[:19], key[5:]), mixed)
	fmt.Println(crc32.Checksum(slices.Repeat(key[:], 9), crc32.MakeTable(crc32.Castagnoli)))

	source := mathrand.NewChaCha8(key)
	var sum uint64
	for range 300 {
		sum = sum*31 + source.Uint64()
	}
	seed := maphash.MakeSeed()
	fmt.Println(sum, maphash.Comparable(seed, key) == maphash.Comparable(seed, key))
}
