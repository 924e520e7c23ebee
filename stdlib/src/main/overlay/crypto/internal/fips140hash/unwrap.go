package fips140hash

import (
	fsha3 "crypto/internal/fips140/sha3"
	"crypto/sha3"
	_ "unsafe"
)

//go:linkname sha3Unwrap crypto/sha3.fips140hash_sha3Unwrap
func sha3Unwrap(*sha3.SHA3) *fsha3.Digest
