package binary

import (
	"errors"
	"io"
)

// A varint has seven bits in each byte, lowest first, and the top bit set in all bytes but the last.
// A signed one has its sign in the lowest bit. These are the most bytes that each width takes.
const (
	MaxVarintLen16 = 3
	MaxVarintLen32 = 5
	MaxVarintLen64 = 10
)

var errOverflow = errors.New("binary: varint overflows a 64-bit integer")

func zigzag(x int64) uint64   { return uint64(x<<1 ^ x>>63) }
func unzigzag(x uint64) int64 { return int64(x>>1) ^ -int64(x&1) }

// AppendUvarint appends the varint for x.
func AppendUvarint(buf []byte, x uint64) []byte {
	for ; x > 0x7f; x >>= 7 {
		buf = append(buf, 0x80|byte(x))
	}
	return append(buf, byte(x))
}

// PutUvarint writes the varint for x at the start of buf, which must have room, and gives its length.
func PutUvarint(buf []byte, x uint64) int {
	length := len(AppendUvarint(buf[:0:len(buf)], x))
	_ = buf[min(length-1, len(buf))]
	return length
}

// Uvarint gives the varint at the start of buf and its length. That is 0 if buf ends too soon, and
// minus the bytes read if the number overflows.
func Uvarint(buf []byte) (uint64, int) {
	var x uint64
	for i, b := range buf {
		if i == MaxVarintLen64 || i == MaxVarintLen64-1 && b > 1 && b <= 0x7f {
			return 0, -i - 1
		}
		if x |= uint64(b&0x7f) << (7 * i); b <= 0x7f {
			return x, i + 1
		}
	}
	return 0, 0
}

// ReadUvarint reads one varint.
func ReadUvarint(r io.ByteReader) (uint64, error) {
	var x uint64
	for i := 0; ; i++ {
		b, err := r.ReadByte()
		switch {
		case err == io.EOF && i > 0:
			return x, io.ErrUnexpectedEOF
		case err != nil:
			return x, err
		case i == MaxVarintLen64-1 && b > 1:
			return x, errOverflow
		}
		if x |= uint64(b&0x7f) << (7 * i); b <= 0x7f {
			return x, nil
		}
	}
}

// AppendVarint is AppendUvarint for a signed number.
func AppendVarint(buf []byte, x int64) []byte { return AppendUvarint(buf, zigzag(x)) }

// PutVarint is PutUvarint for a signed number.
func PutVarint(buf []byte, x int64) int { return PutUvarint(buf, zigzag(x)) }

// Varint is Uvarint for a signed number.
func Varint(buf []byte) (int64, int) {
	x, length := Uvarint(buf)
	return unzigzag(x), length
}

// ReadVarint is ReadUvarint for a signed number.
func ReadVarint(r io.ByteReader) (int64, error) {
	x, err := ReadUvarint(r)
	return unzigzag(x), err
}
