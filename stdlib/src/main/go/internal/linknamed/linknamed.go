// Package linknamed defines the private functions of Go's runtime that libraries reach through
// //go:linkname. The loader has every file with that directive import it.
package linknamed

import (
	"internal/sampling"
	"runtime"
	"sync"
	"unsafe"
)

//gmpgo:natives os.ClockNatives

func walltime() int64
func nanotime() int64

//go:linkname clock runtime.nanotime
//go:linkname clock runtime.nanotime1
//go:linkname clock runtime.cputicks
//go:linkname clock time.runtimeNano
//go:linkname clock sync.runtime_nanotime
func clock() int64 {
	if now := nanotime(); now != 0 {
		return now
	}
	return walltime() // A bubble has no other clock.
}

//go:linkname timeOfDay runtime.walltime
func timeOfDay() (seconds int64, nanos int32) {
	now := walltime()
	return now / 1e9, int32(now % 1e9)
}

//go:linkname bothClocks time.now
func bothClocks() (seconds int64, nanos int32, monotonic int64) {
	seconds, nanos = timeOfDay()
	return seconds, nanos, clock()
}

//go:linkname random64 runtime.rand
//go:linkname random64 runtime.fastrand64
//go:linkname random64 runtime.fastrandu
func random64() uint64 { return sampling.Random() }

//go:linkname random32 runtime.fastrand
//go:linkname random32 runtime.cheaprand
func random32() uint32 { return uint32(random64()) }

//go:linkname randomBelow runtime.fastrandn
//go:linkname randomBelow runtime.cheaprandn
//go:linkname randomBelow runtime.randn
func randomBelow(n uint32) uint32 { return uint32(uint64(random32()) * uint64(n) >> 32) }

// pause stands for a few idle cycles. The caller's loop has the poll that lets others run.
//
//go:linkname pause runtime.procyield
func pause(cycles uint32) {}

//go:linkname yield runtime.osyield
//go:linkname yield runtime.goyield
//go:linkname yield sync.runtime_doSpin
func yield() { runtime.Gosched() }

//go:linkname canSpin sync.runtime_canSpin
func canSpin(round int) bool { return false }

// nothing is enough around a system call, since each of gmpgo's gives up its P by itself.
//
//go:linkname nothing runtime.entersyscall
//go:linkname nothing runtime.exitsyscall
func nothing() {}

//go:linkname noAuxiliaryVector runtime.getAuxv
func noAuxiliaryVector() []uintptr { return nil }

//go:linkname noRandomInUserSpace runtime.vgetrandom
func noRandomInUserSpace(into []byte, flags uint32) (n int, supported bool) { return 0, false }

//go:linkname die runtime.throw
//go:linkname die runtime.fatal
//go:linkname die sync.throw
//go:linkname die sync.fatal
func die(message string) { fatalError(message) }

//go:linkname fatalError runtime.fatalError
func fatalError(message string)

//go:linkname same runtime.noescape
func same(p unsafe.Pointer) unsafe.Pointer { return p }

//go:linkname moveBytes runtime.memmove
//go:linkname moveBytes reflect.memmove
func moveBytes(to, from unsafe.Pointer, n uintptr) { copy(bytesAt(to, n), bytesAt(from, n)) }

//go:linkname clearBytes runtime.memclrNoHeapPointers
func clearBytes(p unsafe.Pointer, n uintptr) { clear(bytesAt(p, n)) }

func bytesAt(p unsafe.Pointer, n uintptr) []byte {
	if n == 0 {
		return nil
	}
	return unsafe.Slice((*byte)(p), n)
}

//go:linkname hashMemory runtime.memhash
func hashMemory(p unsafe.Pointer, seed, n uintptr) uintptr { return hash(bytesAt(p, n), seed) }

//go:linkname hash32 runtime.memhash32
func hash32(p unsafe.Pointer, seed uintptr) uintptr { return hashMemory(p, seed, 4) }

//go:linkname hash64 runtime.memhash64
func hash64(p unsafe.Pointer, seed uintptr) uintptr { return hashMemory(p, seed, 8) }

//go:linkname hashStringAt runtime.strhash
func hashStringAt(p unsafe.Pointer, seed uintptr) uintptr { return hash(*(*string)(p), seed) }

//go:linkname hashString runtime.stringHash
func hashString(s string, seed uintptr) uintptr { return hash(s, seed) }

//go:linkname hashBytes runtime.bytesHash
func hashBytes(b []byte, seed uintptr) uintptr { return hash(b, seed) }

// hash has no fixed value to match, since Go's differs from run to run. Every bit of it depends on
// every byte, as tables that use only its top or bottom need.
func hash[T string | []byte](data T, seed uintptr) uintptr {
	const odd = 0x9e3779b97f4a7c15
	h := (seed + uintptr(len(data)) + 1) * odd
	for i := range len(data) {
		h = (h ^ h>>32 ^ uintptr(data[i])) * odd
	}
	h = (h ^ h>>32) * odd
	return h ^ h>>32
}

// semaphores guards every count, and holds who waits for each, first come first.
var semaphores struct {
	sync.Mutex
	waiting map[*uint32][]chan struct{}
}

//go:linkname acquire runtime.semacquire
//go:linkname acquire sync.runtime_Semacquire
//go:linkname acquire internal/poll.runtime_Semacquire
func acquire(count *uint32) {
	semaphores.Lock()
	if *count > 0 {
		*count--
		semaphores.Unlock()
		return
	}
	if semaphores.waiting == nil {
		semaphores.waiting = map[*uint32][]chan struct{}{}
	}
	turn := make(chan struct{})
	semaphores.waiting[count] = append(semaphores.waiting[count], turn)
	semaphores.Unlock()
	<-turn
}

//go:linkname acquireForLock sync.runtime_SemacquireMutex
//go:linkname acquireForLock sync.runtime_SemacquireRWMutex
//go:linkname acquireForLock sync.runtime_SemacquireRWMutexR
func acquireForLock(count *uint32, lifo bool, skipFrames int) { acquire(count) }

//go:linkname release runtime.semrelease
//go:linkname release internal/poll.runtime_Semrelease
func release(count *uint32) {
	semaphores.Lock()
	defer semaphores.Unlock()
	queue := semaphores.waiting[count]
	if len(queue) == 0 {
		*count++
		return
	}
	close(queue[0])
	if semaphores.waiting[count] = queue[1:]; len(queue) == 1 {
		delete(semaphores.waiting, count)
	}
}

//go:linkname releaseForLock sync.runtime_Semrelease
func releaseForLock(count *uint32, handoff bool, skipFrames int) { release(count) }
