package poll

// The runtime's poller. A descriptor's context is its number plus one, since zero means none.

import "internal/posix"

func descriptorOf(ctx uintptr) posix.Descriptor { return posix.Lookup(int(ctx) - 1) }

func runtime_pollServerInit()                        {}
func runtime_isPollServerDescriptor(fd uintptr) bool { return false }

func runtime_pollOpen(fd uintptr) (uintptr, int) {
	return fd + 1, -posix.Enlist(descriptorOf(fd + 1))
}

func runtime_pollUnblock(ctx uintptr) { posix.Evict(descriptorOf(ctx)) }

// runtime_pollClose has nothing to do: the close that follows frees all.
func runtime_pollClose(ctx uintptr) {}

func runtime_pollReset(ctx uintptr, mode int) int {
	switch posix.Check(descriptorOf(ctx), mode == 'w') {
	case 0:
		return pollNoError
	case -posix.Expired:
		return pollErrTimeout
	}
	return pollErrClosing
}

func runtime_pollWait(ctx uintptr, mode int) int {
	posix.Await(descriptorOf(ctx), mode == 'w')
	return runtime_pollReset(ctx, mode)
}

// runtime_pollSetDeadline takes the nanoseconds from now, or zero for no deadline.
func runtime_pollSetDeadline(ctx uintptr, d int64, mode int) {
	if d == 0 {
		d = posix.Never
	}
	if mode != 'w' {
		posix.SetDeadline(descriptorOf(ctx), false, d)
	}
	if mode != 'r' {
		posix.SetDeadline(descriptorOf(ctx), true, d)
	}
}
