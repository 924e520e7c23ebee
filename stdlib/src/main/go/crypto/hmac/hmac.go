//gmpgo:natives encoding.HashNatives

// Package hmac authenticates a message with a key and a hash (RFC 2104).
package hmac

import (
	"errors"
	"hash"
)

// Equal compares two codes in a time that does not tell where they differ.
func Equal(mac1, mac2 []byte) bool

// New gives a hash whose Sum is the code of what has been written.
func New(h func() hash.Hash, key []byte) hash.Hash {
	m := &mac{Hash: h(), outer: h()}
	if len(key) > m.BlockSize() {
		m.Write(key)
		key = m.Hash.Sum(nil)
	}
	m.innerPad, m.outerPad = pad(key, 0x36, m.BlockSize()), pad(key, 0x5c, m.BlockSize())
	m.Reset()
	return m
}

// mac writes to its inner hash.
type mac struct {
	hash.Hash
	outer              hash.Hash
	innerPad, outerPad []byte
}

func pad(key []byte, mask byte, length int) []byte {
	block := make([]byte, length)
	copy(block, key)
	for i := range block {
		block[i] ^= mask
	}
	return block
}

func (m *mac) Reset() {
	m.Hash.Reset()
	m.Write(m.innerPad)
}

func (m *mac) Sum(b []byte) []byte {
	m.outer.Reset()
	m.outer.Write(m.outerPad)
	m.outer.Write(m.Hash.Sum(nil))
	return m.outer.Sum(b)
}

// Clone fails with errors.ErrUnsupported if the hash cannot be cloned.
func (m *mac) Clone() (hash.Cloner, error) {
	clone := *m
	for _, part := range [...]*hash.Hash{&clone.Hash, &clone.outer} {
		original, ok := (*part).(hash.Cloner)
		if !ok {
			return nil, notCloneable{}
		}
		var err error
		if *part, err = original.Clone(); err != nil {
			return nil, notCloneable{}
		}
	}
	return &clone, nil
}

type notCloneable struct{}

func (notCloneable) Error() string { return "crypto/hmac: hash does not support hash.Cloner" }
func (notCloneable) Unwrap() error { return errors.ErrUnsupported }
