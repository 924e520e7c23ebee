package rand

import (
	"errors"
	"internal/endian"
	"math/bits"
)

const pcgLabel = "pcg:"

// PCG is O'Neill's permuted congruential generator, with 128 bits of state and the DXSM output.
type PCG struct{ hi, lo uint64 }

// NewPCG gives a PCG with the given state.
func NewPCG(seed1, seed2 uint64) *PCG { return &PCG{seed1, seed2} }

// Seed sets the state.
func (p *PCG) Seed(seed1, seed2 uint64) { p.hi, p.lo = seed1, seed2 }

// Uint64 gives the next number.
func (p *PCG) Uint64() uint64 {
	const (
		factor    = 0x2360ED051FC65DA4_4385DF649FCCF645
		increment = 0x5851F42D4C957F2D_14057B7EF767814F
		mixer     = 0xDA942042E4DD58B5
		lowHalf   = 1<<64 - 1
	)
	overflow, product := bits.Mul64(p.lo, factor&lowHalf)
	lo, carry := bits.Add64(product, increment&lowHalf, 0)
	p.hi, p.lo = p.hi*(factor&lowHalf)+p.lo*(factor>>64)+overflow+increment>>64+carry, lo

	mixed := (p.hi ^ p.hi>>32) * mixer
	return (mixed ^ mixed>>48) * (lo | 1)
}

func (p *PCG) MarshalBinary() ([]byte, error) { return p.AppendBinary(nil) }

func (p *PCG) AppendBinary(b []byte) ([]byte, error) {
	return endian.AppendBig(endian.AppendBig(append(b, pcgLabel...), 8, p.hi), 8, p.lo), nil
}

func (p *PCG) UnmarshalBinary(data []byte) error {
	state, labelled := cutLabel(data, pcgLabel)
	if !labelled || len(state) != 16 {
		return errors.New("invalid PCG encoding")
	}
	p.Seed(endian.Big(state, 8), endian.Big(state[8:], 8))
	return nil
}

func cutLabel(data []byte, label string) (rest []byte, found bool) {
	if len(data) >= len(label) && string(data[:len(label)]) == label {
		return data[len(label):], true
	}
	return data, false
}
