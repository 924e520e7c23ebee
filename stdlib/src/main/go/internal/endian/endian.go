//gmpgo:natives encoding.EndianNatives

// Package endian reads and writes unsigned integers of up to eight bytes, in either order.
package endian

// Big gives the number in the first `size` bytes of b, most significant first.
func Big(b []byte, size int) uint64

// Little gives the number in the first `size` bytes of b, least significant first.
func Little(b []byte, size int) uint64

// PutBig is the inverse of Big.
func PutBig(b []byte, size int, value uint64)

// PutLittle is the inverse of Little.
func PutLittle(b []byte, size int, value uint64)

// AppendBig appends what PutBig writes.
func AppendBig(b []byte, size int, value uint64) []byte {
	b = append(b, zeros[:size]...)
	PutBig(b[len(b)-size:], size, value)
	return b
}

// AppendLittle appends what PutLittle writes.
func AppendLittle(b []byte, size int, value uint64) []byte {
	b = append(b, zeros[:size]...)
	PutLittle(b[len(b)-size:], size, value)
	return b
}

const zeros = "\x00\x00\x00\x00\x00\x00\x00\x00"
