package sync

//gmpgo:natives sync.RwMutexNatives

// An RWMutex is held by one writer or by any number of readers. A waiting writer bars new readers.
type RWMutex struct {
	state   int64
	writers Mutex // lets one writer at a time compete with the readers
	_       int64 // gives it the size that it has in Go
}

func tryRead(rw *RWMutex) bool
func readOrPark(rw *RWMutex)
func endRead(rw *RWMutex)
func tryWrite(rw *RWMutex) bool
func writeOrPark(rw *RWMutex)
func endWrite(rw *RWMutex)

// RLock takes rw for reading.
func (rw *RWMutex) RLock() {
	if !tryRead(rw) {
		readOrPark(rw)
	}
}

// TryRLock takes rw for reading if that needs no wait, and reports whether it did.
func (rw *RWMutex) TryRLock() bool { return tryRead(rw) }

// RUnlock undoes one RLock.
func (rw *RWMutex) RUnlock() { endRead(rw) }

// Lock takes rw for writing.
func (rw *RWMutex) Lock() {
	rw.writers.Lock()
	if !tryWrite(rw) {
		writeOrPark(rw)
	}
}

// TryLock takes rw for writing if that needs no wait, and reports whether it did.
func (rw *RWMutex) TryLock() bool {
	if !rw.writers.TryLock() {
		return false
	}
	taken := tryWrite(rw)
	if !taken {
		rw.writers.Unlock()
	}
	return taken
}

// Unlock undoes Lock. The readers that waited go before the next writer.
func (rw *RWMutex) Unlock() {
	endWrite(rw)
	rw.writers.Unlock()
}

// RLocker returns a Locker whose methods are RLock and RUnlock.
func (rw *RWMutex) RLocker() Locker { return (*rlocker)(rw) }

type rlocker RWMutex

func (r *rlocker) Lock()   { (*RWMutex)(r).RLock() }
func (r *rlocker) Unlock() { (*RWMutex)(r).RUnlock() }
