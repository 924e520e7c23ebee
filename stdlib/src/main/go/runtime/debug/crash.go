package debug

//gmpgo:natives runtime.DebugNatives

import (
	"errors"
	"os"
	"sync"
)

// SetTraceback sets how much a dying program prints, as GOTRACEBACK does, but never to less than that.
func SetTraceback(level string)

type CrashOptions struct{}

// SetCrashOutput fails for any file: a crash is reported on standard error alone.
func SetCrashOutput(f *os.File, opts CrashOptions) error {
	if f == nil {
		return nil
	}
	return errors.New("debug.SetCrashOutput is not supported by gmpgo")
}

func goroutineID() int

// panicsOnFault has the goroutines whose setting is on.
var panicsOnFault sync.Map

// SetPanicOnFault returns the goroutine's previous setting. It has no effect, since no memory is mapped.
func SetPanicOnFault(enabled bool) (previous bool) {
	if enabled {
		_, previous = panicsOnFault.Swap(goroutineID(), true)
	} else {
		_, previous = panicsOnFault.LoadAndDelete(goroutineID())
	}
	return previous
}

// WriteHeapDump panics: the heap is the JVM's.
func WriteHeapDump(fd uintptr) { panic("debug.WriteHeapDump is not supported by gmpgo") }
