package posix

// A run that explore makes has files and sockets of its own, in memory. Each operation on them
// waits for its turn, and one that would block parks here and is tried again. A run in the
// playground has such files too, and there a slow call holds its thread as it would on the host.

//gmpgo:natives os.WorldNatives

import "unsafe"

// What the detail of a transfer means.
const (
	streamed   = iota // nothing
	positioned        // an offset
	flagged           // the flags of a socket's call
)

func inWorld() bool
func isExplored() bool
func isModelled(d Descriptor) bool

// A subject is what an operation works on. A call has none if its moment cannot matter.
func subjectOf(d Descriptor) unsafe.Pointer
func subjectOfCall(number int, args []any) unsafe.Pointer
func turn(subject unsafe.Pointer)

func fileOfCall(args []any) Descriptor
func awaitFile(d Descriptor, write bool)
func takeNow(d Descriptor, p []byte, how int, detail int64, from []byte) (n, fromLen, found int)
func giveNow(d Descriptor, p []byte, how int, detail int64, to []byte, hasControl bool) (n int, blocking bool)

// Turn lets others go first, before something that the users of d can tell.
func Turn(d Descriptor) {
	if isModelled(d) {
		turn(subjectOf(d))
	}
}

func callInWorld(number int, args []any) int {
	for {
		if subject := subjectOfCall(number, args); subject != nil {
			turn(subject)
		}
		var result int
		if !isExplored() && mayWait(number, args) {
			result = slowCall(number, args)
		} else {
			result = quickCall(number, args)
		}
		if result != -unreadable && result != -unwritable {
			return result
		}
		awaitFile(fileOfCall(args), result == -unwritable)
	}
}

func take(d Descriptor, p []byte, how int, detail int64, from []byte) (n, fromLen, controlLen, found int) {
	for {
		turn(subjectOf(d))
		if n, fromLen, found = takeNow(d, p, how, detail, from); n != -unreadable {
			return n, fromLen, 0, found
		}
		awaitFile(d, false)
	}
}

// give goes on to the end of p if d is in blocking mode.
func give(d Descriptor, p []byte, how int, detail int64, to, control []byte) (done int) {
	for {
		turn(subjectOf(d))
		n, blocking := giveNow(d, p[done:], how, detail, to, len(control) > 0)
		if n == -unwritable {
			awaitFile(d, true)
		} else if n < 0 && done == 0 {
			return n
		} else if done += max(n, 0); n < 0 || done == len(p) || !blocking {
			return done
		}
	}
}
