//gmpgo:natives encoding.HashNatives

// Package digest offers the JDK's message digests, by their names there.
package digest

import (
	"errors"
	"hash"
	"unsafe"
)

type state = unsafe.Pointer

func newDigest(algorithm string) state
func cloneDigest(s state) state
func feedDigest(s state, data []byte)

// finishDigest also resets the state.
func finishDigest(s state) []byte

// Of gives the digest of data.
func Of(algorithm string, data []byte) []byte {
	s := newDigest(algorithm)
	feedDigest(s, data)
	return finishDigest(s)
}

// New gives a hash of an algorithm.
func New(algorithm string, size, blockSize int) hash.Hash {
	return &running{newDigest(algorithm), size, blockSize}
}

type running struct {
	state           state
	size, blockSize int
}

func (r *running) Write(p []byte) (int, error) {
	feedDigest(r.state, p)
	return len(p), nil
}

func (r *running) Sum(b []byte) []byte { return append(b, finishDigest(cloneDigest(r.state))...) }
func (r *running) Reset()              { finishDigest(r.state) }
func (r *running) Size() int           { return r.size }
func (r *running) BlockSize() int      { return r.blockSize }

func (r *running) Clone() (hash.Cloner, error) {
	return &running{cloneDigest(r.state), r.size, r.blockSize}, nil
}

// The JDK shows no digest's state. Without these, a program would take the hash for one that never
// had a form to save.

func (r *running) MarshalBinary() ([]byte, error)      { return nil, hiddenState() }
func (r *running) AppendBinary([]byte) ([]byte, error) { return nil, hiddenState() }
func (r *running) UnmarshalBinary([]byte) error        { return hiddenState() }

func hiddenState() error {
	return errors.New("crypto: saving or restoring a digest's state is not supported by gmpgo without --library=go")
}
