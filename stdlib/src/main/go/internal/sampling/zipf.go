package sampling

import "math"

// Zipf draws k from 0 through a limit, with a chance in proportion to (offset + k) ** -exponent, by
// Hörmann and Derflinger's rejection-inversion.
type Zipf struct {
	source           Uniform
	exponent, offset float64
	farEnd, span     float64 // the values of the integral that a draw ranges over
	squeeze          float64 // a draw no further than this below its k is always accepted
}

// NewZipf needs an exponent above 1 and an offset of at least 1.
func NewZipf(source Uniform, exponent, offset float64, limit uint64) *Zipf {
	z := &Zipf{source: source, exponent: exponent, offset: offset}
	z.farEnd = z.integral(float64(limit) + 0.5)
	z.span = z.integral(0.5) - z.weight(0) - z.farEnd
	z.squeeze = 1 - z.inverse(z.integral(1.5)-z.weight(1))
	return z
}

// Draw gives the next k.
func (z *Zipf) Draw() uint64 {
	for {
		area := z.farEnd + z.source.Float64()*z.span
		x := z.inverse(area)
		if k := math.Floor(x + 0.5); k-x <= z.squeeze || area >= z.integral(k+0.5)-z.weight(k) {
			return uint64(k)
		}
	}
}

func (z *Zipf) weight(x float64) float64 { return math.Pow(z.offset+x, -z.exponent) }

func (z *Zipf) integral(x float64) float64 {
	return math.Pow(z.offset+x, 1-z.exponent) / (1 - z.exponent)
}

func (z *Zipf) inverse(area float64) float64 {
	return math.Pow((1-z.exponent)*area, 1/(1-z.exponent)) - z.offset
}
