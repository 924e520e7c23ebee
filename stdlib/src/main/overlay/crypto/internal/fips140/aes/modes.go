package aes

import "crypto/internal/fips140/alias"

//gmpgo:natives crypto.AesNatives

func chainBlocks(encrypt bool, key []uint32, iv, dst, src []byte)
func xorCounted(key []uint32, high, low uint64, skipped int, dst, src []byte)

// Less than this is done in Go before the JDK has set up its key.
const worthANative = 8 * BlockSize

// KeyWords gives the key back: it is how its own schedule begins.
func KeyWords(b *Block) []uint32 { return b.enc[:b.rounds-6] }

func cryptBlocksEnc(b *Block, iv *[BlockSize]byte, dst, src []byte) {
	if len(src) < worthANative {
		cryptBlocksEncGeneric(b, iv, dst, src)
		return
	}
	chainBlocks(true, KeyWords(b), iv[:], dst[:len(src)], src)
	copy(iv[:], dst[len(src)-BlockSize:])
}

func cryptBlocksDec(b *Block, iv *[BlockSize]byte, dst, src []byte) {
	if len(src) < worthANative {
		cryptBlocksDecGeneric(b, iv, dst, src)
		return
	}
	next := [BlockSize]byte(src[len(src)-BlockSize:])
	chainBlocks(false, KeyWords(b), iv[:], dst[:len(src)], src)
	*iv = next
}

// XORKeyStream leaves bad arguments to XORKeyStreamAt, which has the panics for them.
func (c *CTR) XORKeyStream(dst, src []byte) {
	if n := len(src); n < worthANative || len(dst) < n || alias.InexactOverlap(dst[:n], src) {
		c.XORKeyStreamAt(dst, src, c.offset)
	} else {
		low, high := add128(c.ivlo, c.ivhi, c.offset/BlockSize)
		xorCounted(KeyWords(&c.b), high, low, int(c.offset%BlockSize), dst[:n], src)
	}
	c.offset += uint64(len(src))
}
