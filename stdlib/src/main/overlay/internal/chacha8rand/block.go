package chacha8rand

import "math/bits"

//gmpgo:omit chacha8_generic.go

// block makes four ChaCha8 blocks and interleaves their 32-bit words, as c2sp.org/chacha8rand has it.
func block(seed *[4]uint64, blocks *[32]uint64, counter uint32) {
	*blocks = [32]uint64{}
	for lane := range uint32(4) {
		start := [16]uint32{0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 12: counter + lane}
		for i, word := range seed {
			start[4+2*i], start[5+2*i] = uint32(word), uint32(word>>32)
		}
		x := start
		for round := range 8 {
			// Even rounds mix the columns, and odd ones the diagonals.
			slant := round & 1
			for i := range 4 {
				mix(&x, i, 4+(i+slant)&3, 8+(i+2*slant)&3, 12+(i+3*slant)&3)
			}
		}
		for i, word := range x {
			if i >= 4 && i < 12 {
				word += start[i]
			}
			blocks[2*i+int(lane>>1)] |= uint64(word) << (32 * (lane & 1))
		}
	}
}

func mix(x *[16]uint32, a, b, c, d int) {
	x[a] += x[b]
	x[d] = bits.RotateLeft32(x[d]^x[a], 16)
	x[c] += x[d]
	x[b] = bits.RotateLeft32(x[b]^x[c], 12)
	x[a] += x[b]
	x[d] = bits.RotateLeft32(x[d]^x[a], 8)
	x[c] += x[d]
	x[b] = bits.RotateLeft32(x[b]^x[c], 7)
}
