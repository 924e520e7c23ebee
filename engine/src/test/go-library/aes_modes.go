// The modes of AES with each size of key, on short and long pieces, in place, and on forgeries.
package main

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"fmt"
	"hash/crc32"
	"slices"
)

func pattern(size int) []byte {
	text := make([]byte, size+3)
	for i := range text {
		text[i] = byte(i*i + size)
	}
	return text[3:]
}

// inPieces changes a copy in place, and shows that the next piece goes on from the last.
func inPieces(text []byte, change func(dst, src []byte), sizes ...int) []byte {
	text = slices.Clone(text)
	rest := text
	for _, size := range sizes {
		change(rest, rest[:size])
		rest = rest[size:]
	}
	change(rest, rest)
	return text
}

func attempt(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func galois(aead cipher.AEAD, size int) {
	nonce, data := pattern(aead.NonceSize()), pattern(size%7)
	text := slices.Grow(pattern(size), 16)
	sealed := aead.Seal(text[:0], nonce, text, data)
	fmt.Printf(" %08x", crc32.ChecksumIEEE(sealed))

	forged := slices.Clone(sealed)
	forged[size/2] ^= 1
	out := bytes.Repeat([]byte{1}, size+1)
	if _, err := aead.Open(out[:0], nonce, forged, data); err == nil || bytes.Count(out, []byte{0}) != size {
		fmt.Print(" forged")
	}
	if back, err := aead.Open(sealed[:0], nonce, sealed, data); err != nil || !bytes.Equal(back, pattern(size)) {
		fmt.Print(" lost")
	}
}

func main() {
	text := pattern(2048)
	for _, keySize := range []int{16, 24, 32} {
		block, _ := aes.NewCipher(pattern(keySize))
		iv := pattern(16)
		chained := inPieces(text, cipher.NewCBCEncrypter(block, iv).CryptBlocks, 16, 128, 0, 512, 112)
		back := inPieces(chained, cipher.NewCBCDecrypter(block, iv).CryptBlocks, 256, 32, 144)
		fmt.Printf("%08x %v", crc32.ChecksumIEEE(chained), bytes.Equal(back, text))

		// The counter carries into its upper half, and then wraps.
		for _, upper := range []byte{0, 0xff} {
			start := append(bytes.Repeat([]byte{upper}, 8), 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xf8)
			counted := inPieces(text, cipher.NewCTR(block, start).XORKeyStream, 5, 200, 1, 129, 49, 128)
			fmt.Printf(" %08x", crc32.ChecksumIEEE(counted))
		}

		usual, _ := cipher.NewGCM(block)
		shortTag, _ := cipher.NewGCMWithTagSize(block, 13)
		longNonce, _ := cipher.NewGCMWithNonceSize(block, 40)
		for _, size := range []int{0, 1, 16, 1001, 70000} {
			galois(usual, size)
		}
		galois(shortTag, 50)
		galois(longNonce, 50)
		empty, err := usual.Open(nil, iv[:12], usual.Seal(nil, iv[:12], nil, nil), nil)
		fmt.Println("", empty == nil, err)
	}

	block, _ := aes.NewCipher(pattern(16))
	attempt(func() { cipher.NewCTR(block, text[:16]).XORKeyStream(text[:500], text[1000:]) })
	attempt(func() { cipher.NewCTR(block, text[:16]).XORKeyStream(text[1:], text[:500]) })
}
