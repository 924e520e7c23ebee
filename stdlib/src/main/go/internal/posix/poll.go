package posix

//gmpgo:natives os.PollNatives

// Enlist gives d a place in the poller. A plain file gets EPERM.
func Enlist(d Descriptor) int

// Evict takes that place away for good, and wakes whoever waits there.
func Evict(d Descriptor) int

// Check is zero if a read or a write may be tried, or else fails with Closed or Expired.
func Check(d Descriptor, write bool) int

// Await parks until d may be ready, is evicted, or is out of time.
func Await(d Descriptor, write bool)

// SetDeadline takes the nanoseconds from now, or Never.
func SetDeadline(d Descriptor, write bool, nanos int64) int

const Never = 1<<63 - 1
