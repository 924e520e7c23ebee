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

// MemStats describes the heap of the JVM, which holds gmpgo as well as the program. The JVM keeps no
// count of objects, stacks or pauses, so those fields are zero.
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

func measureHeap() (used, reserved, everUsed, collections, lastCollected uint64)

// ReadMemStats fills m. NumGC and LastGC are of calls of GC.
func ReadMemStats(m *MemStats) {
	used, reserved, everUsed, collections, lastCollected := measureHeap()
	*m = MemStats{
		Alloc: used, HeapAlloc: used, HeapInuse: used, TotalAlloc: everUsed,
		Sys: reserved, HeapSys: reserved, NextGC: reserved, HeapIdle: reserved - used,
		NumGC: uint32(collections), NumForcedGC: uint32(collections), LastGC: lastCollected,
		EnableGC: true,
	}
}
