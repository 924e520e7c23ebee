package gcm

import "crypto/internal/fips140/aes"

//gmpgo:natives crypto.AesNatives

func repaysLoading(bytes int) bool
func galois(encrypt bool, key []uint32, tagSize int, nonce, data, dst, src []byte) (authentic bool)

func seal(out []byte, g *GCM, nonce, plaintext, data []byte) {
	if !repaysLoading(len(plaintext) + len(data)) {
		sealGeneric(out, g, nonce, plaintext, data)
		return
	}
	galois(true, aes.KeyWords(&g.cipher), g.tagSize, nonce, data, out, plaintext)
}

func open(out []byte, g *GCM, nonce, ciphertext, data []byte) error {
	if !repaysLoading(len(ciphertext) + len(data)) {
		return openGeneric(out, g, nonce, ciphertext, data)
	}
	if !galois(false, aes.KeyWords(&g.cipher), g.tagSize, nonce, data, out, ciphertext) {
		return errOpen
	}
	return nil
}
