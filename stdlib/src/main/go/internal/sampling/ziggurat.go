//gmpgo:natives math.RandomNatives

// Package sampling holds what math/rand and math/rand/v2 share.
package sampling

import (
	"math"
	"sync"
)

// Random gives 64 bits of the machine's randomness, which a seeded run repeats.
func Random() uint64

// Uniform draws from [0, 1).
type Uniform interface{ Float64() float64 }

// ziggurat covers a falling density with strips of equal area, as in Marsaglia and Tsang's "The
// Ziggurat Method for Generating Random Variables". Strip 0 is the base, with the tail. The widths
// of its numbers are the paper's, since they decide Go's sequences.
type ziggurat struct {
	built  sync.Once
	strips []strip
}

type strip struct {
	inner  uint32  // a draw below this is under the curve whatever its height
	scale  float32 // from a draw to its place
	height float32 // of the curve at the strip's outer edge
}

const (
	normalStrips, normalTail, normalArea                = 128, 3.442619855899, 9.91256303526217e-3
	exponentialStrips, exponentialTail, exponentialArea = 256, 7.697117470131487, 3.949659822581572e-3
)

// exponentialTailStart is exponentialTail with the last digits that Go's sequences show.
const exponentialTailStart = 7.69711747013104972

var normal, exponential ziggurat

func bell(x float64) float64  { return math.Exp(-0.5 * x * x) }
func decay(x float64) float64 { return math.Exp(-x) }

func buildNormal() {
	inverse := func(y float64) float64 { return math.Sqrt(-2 * math.Log(y)) }
	normal.strips = stack(normalStrips, normalTail, normalArea, 1<<31, bell, inverse)
}

func buildExponential() {
	inverse := func(y float64) float64 { return -math.Log(y) }
	exponential.strips = stack(exponentialStrips, exponentialTail, exponentialArea, 1<<32, decay, inverse)
}

func stack(count int, edge, area, draws float64, density, inverse func(float64) float64) []strip {
	strips := make([]strip, count)
	base := area / density(edge)
	strips[0] = strip{uint32(edge / base * draws), float32(base / draws), 1}
	for i := count - 1; i > 0; i-- {
		above := 0.0
		if i > 1 {
			above = inverse(area/edge + density(edge))
		}
		strips[i] = strip{uint32(above / edge * draws), float32(edge / draws), float32(density(edge))}
		edge = above
	}
	return strips
}

// isUnder draws a height in strip i, and reports whether it is below the curve's.
func (z *ziggurat) isUnder(i int, curve float64, source Uniform) bool {
	low, high := z.strips[i].height, z.strips[i-1].height
	return low+float32(source.Float64())*(high-low) < float32(curve)
}

// Normal tries to turn a draw, in the strip that `choice` picks, into a standard normal variate.
func Normal(draw int32, choice uint32, source Uniform) (x float64, accepted bool) {
	normal.built.Do(buildNormal)
	i := int(choice % normalStrips)
	x = float64(draw) * float64(normal.strips[i].scale)
	if uint32(max(draw, -draw)) < normal.strips[i].inner {
		return x, true
	}
	if i > 0 {
		return x, normal.isUnder(i, bell(x), source)
	}
	for {
		beyond := -math.Log(source.Float64()) * (1 / normalTail)
		if -2*math.Log(source.Float64()) >= beyond*beyond {
			return math.Copysign(normalTail+beyond, x), true
		}
	}
}

// Exponential is Normal for the exponential distribution of rate 1.
func Exponential(draw, choice uint32, source Uniform) (x float64, accepted bool) {
	exponential.built.Do(buildExponential)
	i := int(choice % exponentialStrips)
	x = float64(draw) * float64(exponential.strips[i].scale)
	if draw < exponential.strips[i].inner {
		return x, true
	}
	if i > 0 {
		return x, exponential.isUnder(i, decay(x), source)
	}
	return exponentialTailStart - math.Log(source.Float64()), true
}
