package signal

import (
	"internal/posix"
	"sync"
	"syscall"
)

// relaying is held from the taking of a signal until it has been sent on.
var relaying sync.Mutex

// loop has nothing to wait for: each signal starts a goroutine of its own.
func loop() {}

func signalWaitUntilIdle() {
	relaying.Lock()
	defer relaying.Unlock()
	for n := posix.NextSignal(); n != 0; n = posix.NextSignal() {
		process(syscall.Signal(n))
	}
}

func signal_enable(n uint32) {
	posix.OnSignal(signalWaitUntilIdle)
	posix.SetAction(int(n), posix.Queue)
	if handlers.ref[0] == 0 { // Only a request for all signals includes zero.
		posix.WarnIfUnheard(int(n))
	}
}

func signal_disable(n uint32)      { posix.SetAction(int(n), posix.Default) }
func signal_ignore(n uint32)       { posix.SetAction(int(n), posix.Ignore) }
func signal_ignored(n uint32) bool { return posix.Action(int(n)) == posix.Ignore }
