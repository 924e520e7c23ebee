package rand

import "internal/sampling"

// machineSource has no state, so any number of goroutines can draw from it.
type machineSource struct{}

func (machineSource) Uint64() uint64 { return sampling.Random() }

var global = New(machineSource{})

// N is IntN for any integer type.
func N[Int intType](n Int) Int { return below(global, n, "N") }

// These are the methods of Rand, on the machine's randomness, and are safe in any goroutine.

func Int() int                           { return global.Int() }
func Int32() int32                       { return global.Int32() }
func Int64() int64                       { return global.Int64() }
func Uint() uint                         { return global.Uint() }
func Uint32() uint32                     { return global.Uint32() }
func Uint64() uint64                     { return global.Uint64() }
func IntN(n int) int                     { return global.IntN(n) }
func Int32N(n int32) int32               { return global.Int32N(n) }
func Int64N(n int64) int64               { return global.Int64N(n) }
func UintN(n uint) uint                  { return global.UintN(n) }
func Uint32N(n uint32) uint32            { return global.Uint32N(n) }
func Uint64N(n uint64) uint64            { return global.Uint64N(n) }
func Float32() float32                   { return global.Float32() }
func Float64() float64                   { return global.Float64() }
func NormFloat64() float64               { return global.NormFloat64() }
func ExpFloat64() float64                { return global.ExpFloat64() }
func Perm(n int) []int                   { return global.Perm(n) }
func Shuffle(n int, swap func(i, j int)) { global.Shuffle(n, swap) }
