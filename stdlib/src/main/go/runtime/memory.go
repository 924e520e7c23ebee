package runtime

import "unsafe"

//gmpgo:natives runtime.MemoryNatives

// GC collects garbage, and starts the cleanups of what it found unreachable.
func GC()

// KeepAlive keeps x reachable until the call.
func KeepAlive(x any)

// SetFinalizer checks its arguments. As the documentation of Go allows, no finalizer ever runs: the
// JVM cannot hand back an unreachable object. AddCleanup does work.
func SetFinalizer(obj any, finalizer any)

func addCleanup(ptr any, cleanup func()) unsafe.Pointer
func stopCleanup(registration unsafe.Pointer)

// A Cleanup is a call that waits for an object to become unreachable.
type Cleanup struct {
	registration unsafe.Pointer
}

// AddCleanup has cleanup(arg) called, in a new goroutine, by the first GC that finds ptr unreachable.
func AddCleanup[T, S any](ptr *T, cleanup func(S), arg S) Cleanup {
	if ptr == nil {
		panic("runtime.AddCleanup: ptr is nil")
	}
	switch held := any(&arg).(type) {
	case **T:
		refuseSame(unsafe.Pointer(ptr), unsafe.Pointer(*held))
	case *unsafe.Pointer:
		refuseSame(unsafe.Pointer(ptr), *held)
	}
	return Cleanup{addCleanup(ptr, func() { cleanup(arg) })}
}

func refuseSame(ptr, arg unsafe.Pointer) {
	if ptr == arg {
		panic("runtime.AddCleanup: ptr is equal to arg, cleanup will never run")
	}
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
