package metrics

import "runtime"

// All lists only what the JVM lets gmpgo measure. Any other metric reads as KindBad.
func All() (measured []Description) {
	var memory runtime.MemStats
	for _, description := range allDesc {
		if _, known := measure(description.Name, &memory); known {
			measured = append(measured, description)
		}
	}
	return measured
}

func Read(m []Sample) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	for i := range m {
		m[i].Value = Value{}
		if n, known := measure(m[i].Name, &memory); known {
			m[i].Value = Value{kind: KindUint64, scalar: n}
		}
	}
}

func measure(name string, memory *runtime.MemStats) (n uint64, known bool) {
	switch name {
	case "/cgo/go-to-c-calls:calls":
		return uint64(runtime.NumCgoCall()), true
	case "/gc/cycles/forced:gc-cycles":
		return uint64(memory.NumForcedGC), true
	case "/gc/cycles/total:gc-cycles":
		return uint64(memory.NumGC), true
	case "/gc/heap/allocs:bytes":
		return memory.TotalAlloc, true
	case "/gc/heap/frees:bytes":
		return memory.TotalAlloc - min(memory.HeapAlloc, memory.TotalAlloc), true
	case "/memory/classes/heap/free:bytes":
		return memory.HeapIdle, true
	case "/memory/classes/heap/objects:bytes":
		return memory.HeapAlloc, true
	case "/memory/classes/total:bytes":
		return memory.Sys, true
	case "/sched/gomaxprocs:threads":
		return uint64(runtime.GOMAXPROCS(0)), true
	case "/sched/goroutines:goroutines":
		return uint64(runtime.NumGoroutine()), true
	case "/sched/threads/total:threads":
		threads, _ := runtime.ThreadCreateProfile(nil)
		return uint64(threads), true
	}
	return 0, false
}
