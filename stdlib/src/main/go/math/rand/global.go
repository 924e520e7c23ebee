package rand

import (
	"internal/plain"
	"internal/posix"
	"internal/sampling"
	"sync"
)

// machineSource has no state, so any number of goroutines can draw from it.
type machineSource struct{}

func (machineSource) Int63() int64   { return int64(sampling.Random() >> 1) }
func (machineSource) Uint64() uint64 { return sampling.Random() }
func (machineSource) Seed(int64)     {}

// isOldModule says that the main module's go line is below 1.24.
var isOldModule bool

// honourSeed is called for such a module by the engine, before this package is initialised.
func honourSeed() { isOldModule = true }

// seedable is the global source where Seed works, and otherwise nil. The choice is made once, so
// that other programs draw without synchronizing, which would hide their races.
var seedable = seedableSource()

func seedableSource() *lockedSource {
	if nop := godebug("randseednop"); nop == "0" || nop == "" && isOldModule {
		return &lockedSource{rand: Rand{source: machineSource{}}}
	}
	return nil
}

// godebug returns the last value that GODEBUG gave a setting when the program began.
func godebug(name string) (value string) {
	for _, entry := range posix.Environ() {
		if settings, ok := valueOf("GODEBUG", entry); ok {
			for settings != "" {
				end := plain.Index(settings+",", ',')
				if given, ok := valueOf(name, settings[:end]); ok {
					value = given
				}
				settings = settings[min(end+1, len(settings)):]
			}
			break
		}
	}
	return value
}

// valueOf reads "key=value".
func valueOf(key, pair string) (value string, ok bool) {
	if len(pair) > len(key) && pair[len(key)] == '=' && pair[:len(key)] == key {
		return pair[len(key)+1:], true
	}
	return "", false
}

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

var global = New(globalSource())

func globalSource() Source {
	if seedable != nil {
		return seedable
	}
	return machineSource{}
}

// Seed does nothing, unless the module's go line is below 1.24 or GODEBUG has randseednop=0.
//
// Deprecated: for a known sequence, use New(NewSource(seed)).
func Seed(seed int64) { global.source.Seed(seed) }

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
	if seedable == nil {
		return New(machineSource{}).Read(p)
	}
	seedable.mu.Lock()
	defer seedable.mu.Unlock()
	return seedable.rand.Read(p)
}
