package posix

//gmpgo:natives os.SignalNatives

// What a signal does to the program. Signals.java has the same.
const (
	Default = iota
	Ignore
	Queue
)

// OnSignal sets the function that is started as a goroutine whenever a signal has been queued.
func OnSignal(handler func())

func SetAction(signal, action int)
func Action(signal int) int

// WarnIfUnheard is for a signal that the program has asked for by name, and not as one of all.
func WarnIfUnheard(signal int)

// NextSignal takes a signal from the queue. Zero means that there is none.
func NextSignal() int

// Raise signals the program itself, and not the JVM around it. It reports whether the signal is fatal.
func Raise(signal int) bool

// BrokenStream is for a write to standard output or standard error that has failed with EPIPE.
func BrokenStream() {
	const sigpipe = 13
	if Action(sigpipe) == Default {
		Die(sigpipe)
	}
	Raise(sigpipe)
}

// Die ends the program with the status that a shell gives to one killed by signal.
func Die(signal int) { Exit(128 + signal) }
