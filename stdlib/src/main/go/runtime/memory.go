package runtime

//gmpgo:natives heap.MemoryNatives

import (
	"internal/collector"
	"unsafe"
)

func setFinalizer(obj, finalizer any) (collectionDue bool)
func addCleanup(ptr any, call func(), cleanup, arg any) (registration unsafe.Pointer, collectionDue bool)
func stopCleanup(registration unsafe.Pointer)
func nextFinalizer() func()
func nextCleanup() func()

// GC collects garbage, and starts the finalizers and cleanups of what it found unreachable.
func GC() { collector.Collect() }

// KeepAlive keeps x reachable until the call.
func KeepAlive(x any)

// SetFinalizer has finalizer(obj) called once obj is unreachable, and unreachable from every other
// object that has a finalizer. A nil finalizer cancels that. One goroutine makes all such calls.
func SetFinalizer(obj any, finalizer any) {
	if setFinalizer(obj, finalizer) {
		collector.CatchUp()
		KeepAlive(obj)
	}
}

// The collector starts each of these two as a goroutine, whenever it has work for it.

func runFinalizers() {
	for call := nextFinalizer(); call != nil; call = nextFinalizer() {
		call()
	}
}

func runCleanups() {
	for call := nextCleanup(); call != nil; call = nextCleanup() {
		call()
	}
}

// A Cleanup is a call that waits for an object to become unreachable.
type Cleanup struct {
	registration unsafe.Pointer
}

// AddCleanup has cleanup(arg) called, in another goroutine, once ptr is unreachable for good.
func AddCleanup[T, S any](ptr *T, cleanup func(S), arg S) Cleanup {
	if ptr == nil {
		panic("runtime.AddCleanup: ptr is nil")
	}
	registration, due := addCleanup(ptr, func() { cleanup(arg) }, cleanup, &arg)
	if due {
		collector.CatchUp()
	}
	KeepAlive(ptr)
	return Cleanup{registration}
}

// Stop cancels the call.
func (c Cleanup) Stop() { stopCleanup(c.registration) }

// MemStats describes the heap of the JVM, which holds gmpgo as well as the program. It has no size
// classes, and no memory apart for stacks or spans.
type MemStats struct {
	Alloc, TotalAlloc, Sys                                             uint64
	Lookups, Mallocs, Frees                                            uint64
	HeapAlloc, HeapSys, HeapIdle, HeapInuse, HeapReleased, HeapObjects uint64
	StackInuse, StackSys                                               uint64
	MSpanInuse, MSpanSys, MCacheInuse, MCacheSys                       uint64
	BuckHashSys, GCSys, OtherSys                                       uint64
	NextGC, LastGC, PauseTotalNs                                       uint64
	PauseNs, PauseEnd                                                  [256]uint64
	NumGC, NumForcedGC                                                 uint32
	GCCPUFraction                                                      float64
	EnableGC, DebugGC                                                  bool
	BySize                                                             [61]struct {
		Size           uint32
		Mallocs, Frees uint64
	}
}

func measureHeap(pauses, ends []uint64) (used, reserved, allocated, cycles, asked, pauseNanos, runNanos uint64)

// The JVM counts bytes and not objects. None of its objects is smaller than this, so the counts that
// are made with it are never too low, and rise whenever anything is allocated.
const leastObjectBytes = 16

// ReadMemStats fills m.
func ReadMemStats(m *MemStats) {
	// Field by field, since a literal would allocate, and show in the next reading.
	used, reserved, allocated, cycles, asked, pauseNanos, runNanos := measureHeap(m.PauseNs[:], m.PauseEnd[:])
	m.Alloc, m.HeapAlloc, m.HeapInuse, m.TotalAlloc = used, used, used, allocated
	m.Sys, m.HeapSys, m.NextGC, m.HeapIdle = reserved, reserved, reserved, reserved-used
	m.Mallocs, m.Frees = allocated/leastObjectBytes, (allocated-used)/leastObjectBytes
	m.HeapObjects = m.Mallocs - m.Frees
	m.NumGC, m.NumForcedGC, m.LastGC = uint32(cycles), uint32(asked), m.PauseEnd[uint8(cycles-1)]
	m.PauseTotalNs, m.GCCPUFraction = pauseNanos, min(float64(pauseNanos)/float64(runNanos+1), 1)
	m.EnableGC = true
}
