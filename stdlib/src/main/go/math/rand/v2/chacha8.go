package rand

import (
	"errors"
	"internal/endian"
	"math/bits"
)

const (
	chachaLabel, unreadLabel = "chacha8:", "readbuf:"

	keyBytes   = 32
	batchBytes = 1024                        // sixteen blocks, of which the end is the next key
	batchDraws = (batchBytes - keyBytes) / 8 // what is left to give out
)

// ChaCha8 is the generator ChaCha8Rand of c2sp.org/chacha8rand.
type ChaCha8 struct {
	key    [keyBytes]byte
	batch  [batchBytes]byte
	drawn  int
	unread []byte // what Read has left of its last number
}

// NewChaCha8 gives the generator of a seed.
func NewChaCha8(seed [32]byte) *ChaCha8 {
	c := &ChaCha8{}
	c.Seed(seed)
	return c
}

// Seed starts the sequence of a seed.
func (c *ChaCha8) Seed(seed [32]byte) {
	c.key, c.unread = seed, nil
	c.fill()
}

// Uint64 gives the next number.
func (c *ChaCha8) Uint64() uint64 {
	if c.drawn == batchDraws {
		copy(c.key[:], c.batch[batchBytes-keyBytes:])
		c.fill()
	}
	c.drawn++
	return endian.Little(c.batch[8*(c.drawn-1):], 8)
}

// Read fills p, and never fails.
func (c *ChaCha8) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if len(c.unread) == 0 {
			c.unread = endian.AppendLittle(nil, 8, c.Uint64())
		}
		taken := copy(p[n:], c.unread)
		n, c.unread = n+taken, c.unread[taken:]
	}
	return n, nil
}

// fill computes the batch of the key. Each four blocks are interleaved word by word.
func (c *ChaCha8) fill() {
	const firstKeyWord, counterWord = 4, 12
	var start [16]uint32
	for i, material := 0, append([]byte("expand 32-byte k"), c.key[:]...); i < counterWord; i++ {
		start[i] = uint32(endian.Little(material[4*i:], 4))
	}
	for block := range 16 {
		x := start
		x[counterWord] = uint32(block)
		for round := range 8 {
			// Columns and diagonals take turns.
			for i, skew := 0, round%2; i < 4; i++ {
				quarterRound(&x, i, 4+(i+skew)%4, 8+(i+2*skew)%4, 12+(i+3*skew)%4)
			}
		}
		for i, word := range x {
			if i >= firstKeyWord {
				word += start[i]
			}
			endian.PutLittle(c.batch[block/4*256+i*16+block%4*4:], 4, uint64(word))
		}
	}
	c.drawn = 0
}

func quarterRound(x *[16]uint32, a, b, c, d int) {
	mix(x, a, b, d, 16)
	mix(x, c, d, b, 12)
	mix(x, a, b, d, 8)
	mix(x, c, d, b, 7)
}

func mix(x *[16]uint32, sum, addend, target, turn int) {
	x[sum] += x[addend]
	x[target] = bits.RotateLeft32(x[target]^x[sum], turn)
}

func (c *ChaCha8) MarshalBinary() ([]byte, error) { return c.AppendBinary(nil) }

func (c *ChaCha8) AppendBinary(b []byte) ([]byte, error) {
	if len(c.unread) > 0 {
		b = append(append(append(b, unreadLabel...), byte(len(c.unread))), c.unread...)
	}
	return append(endian.AppendBig(append(b, chachaLabel...), 8, uint64(c.drawn)), c.key[:]...), nil
}

func (c *ChaCha8) UnmarshalBinary(data []byte) error {
	var unread []byte
	if rest, found := cutLabel(data, unreadLabel); found {
		if len(rest) == 0 || int(rest[0]) >= len(rest) {
			return errors.New("invalid ChaCha8 Read buffer encoding")
		}
		end := 1 + int(rest[0])
		unread, data = append(unread, rest[1:end]...), rest[end:]
	}
	state, found := cutLabel(data, chachaLabel)
	if !found || len(state) != 8+keyBytes || endian.Big(state, 8) > batchDraws {
		return errors.New("invalid ChaCha8 encoding")
	}
	c.Seed([keyBytes]byte(state[8:]))
	c.drawn, c.unread = int(endian.Big(state, 8)), unread
	return nil
}
