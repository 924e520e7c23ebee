package posix

import "sync/atomic"

// traffic tells the race detector what it cannot see, and Go's assumes: whatever came before a
// write to a file or socket happens before whatever follows a later read.
var traffic atomic.Uint32

// Sending is called before a write.
func Sending() { traffic.Add(1) }

// Received is called after a read, with its result. As under Go, one that has failed orders
// nothing, and neither do the calls that carry an address, such as sendto and recvfrom.
func Received(result int) {
	if result >= 0 {
		traffic.Load()
	}
}
