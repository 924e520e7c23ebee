// Package sync has locks, and other ways for goroutines to wait for each other. No value of its
// types may be copied once it has been used.
//
// The natives know each type's fields by position.
package sync

//gmpgo:natives sync.MutexNatives

// A Locker can be locked and unlocked.
type Locker interface {
	Lock()
	Unlock()
}

// A Mutex is held by one goroutine at a time. Its zero value is unlocked.
type Mutex struct {
	state int32
	_     uint32 // gives it the size that it has in Go
}

func tryLock(m *Mutex) bool
func beginLock(m *Mutex) bool
func lockOrPark(m *Mutex, woken bool)
func holdsLock(m *Mutex) bool
func unlockQuietly(m *Mutex) bool
func unlockAndWake(m *Mutex)

// Lock waits until m is free, and takes it.
func (m *Mutex) Lock() {
	if !beginLock(m) {
		m.lockSlow()
	}
}

func (m *Mutex) lockSlow() {
	lockOrPark(m, false)
	for !holdsLock(m) {
		lockOrPark(m, true)
	}
}

// TryLock takes m if it is free, and reports whether it did.
func (m *Mutex) TryLock() bool { return tryLock(m) }

// Unlock frees m. Any goroutine may call it; if m is not locked, the program dies.
func (m *Mutex) Unlock() {
	if !unlockQuietly(m) {
		unlockAndWake(m)
	}
}
