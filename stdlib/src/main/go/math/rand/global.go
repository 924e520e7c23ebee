package rand

import (
	"internal/buildinfo"
	"internal/sampling"
	"sync"
)

// machineSource has no state, so any number of goroutines can draw from it.
type machineSource struct{}

func (machineSource) Int63() int64   { return int64(sampling.Random() >> 1) }
func (machineSource) Uint64() uint64 { return sampling.Random() }
func (machineSource) Seed(int64)     {}

type lockedSource struct {
	mu   sync.Mutex
	rand Rand
}

func (s *lockedSource) Int63() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rand.Int63()
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rand.Uint64()
}

func (s *lockedSource) Seed(seed int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rand = Rand{source: NewSource(seed)}
}

// global is locked only where Seed works, so that other programs draw without synchronizing, which
// would hide their races.
var global = New(globalSource())

func globalSource() Source {
	switch {
	case buildinfo.Godebug("randautoseed") == "0":
		return &lockedSource{rand: Rand{source: NewSource(1)}}
	case seedWorks():
		return &lockedSource{rand: Rand{source: machineSource{}}}
	}
	return machineSource{}
}

func seedWorks() bool { return buildinfo.Godebug("randseednop") == "0" }

// Seed does nothing, unless GODEBUG has randseednop=0, as it does for a go line below 1.24.
//
// Deprecated: for a known sequence, use New(NewSource(seed)).
func Seed(seed int64) {
	if !seedWorks() {
		return
	}
	if _, isLocked := global.source.(*lockedSource); isLocked {
		global.source.Seed(seed)
	} else {
		// The program has changed GODEBUG since it began.
		global = New(&lockedSource{rand: Rand{source: NewSource(seed)}})
	}
}

// These are the methods of Rand, on the machine's randomness, and are safe in any goroutine.

func Int() int                           { return global.Int() }
func Int31() int32                       { return global.Int31() }
func Int63() int64                       { return global.Int63() }
func Uint32() uint32                     { return global.Uint32() }
func Uint64() uint64                     { return global.Uint64() }
func Intn(n int) int                     { return global.Intn(n) }
func Int31n(n int32) int32               { return global.Int31n(n) }
func Int63n(n int64) int64               { return global.Int63n(n) }
func Float32() float32                   { return global.Float32() }
func Float64() float64                   { return global.Float64() }
func NormFloat64() float64               { return global.NormFloat64() }
func ExpFloat64() float64                { return global.ExpFloat64() }
func Perm(n int) []int                   { return global.Perm(n) }
func Shuffle(n int, swap func(i, j int)) { global.Shuffle(n, swap) }

func Read(p []byte) (n int, err error) {
	seedable, isLocked := global.source.(*lockedSource)
	if !isLocked {
		return New(machineSource{}).Read(p)
	}
	seedable.mu.Lock()
	defer seedable.mu.Unlock()
	return seedable.rand.Read(p)
}
