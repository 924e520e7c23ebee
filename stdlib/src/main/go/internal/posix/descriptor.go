package posix

//gmpgo:natives os.DescriptorNatives

import "unsafe"

// A Descriptor is an open file. Unlike its number, it never comes to mean another file.
type Descriptor = unsafe.Pointer

// Lookup returns what a number stands for. Every call fails on the descriptor of an unused number.
func Lookup(fd int) Descriptor

// OnHost reports whether a child can be given d, as it cannot a stream that an embedder supplied.
func OnHost(d Descriptor) bool

// IsStream reports whether d is one of the standard streams.
func IsStream(d Descriptor) bool

// Print writes all of p to a standard stream, and gives up the P only if it gets stuck: a cold JVM
// is slow enough that sysmon would retake it, and goroutines would print in an order foreign to Go.
// After Stalled, nothing has been written, and Write can wait its turn.
func Print(d Descriptor, p []byte) int

func Read(d Descriptor, p []byte) int {
	if !isModelled(d) {
		return read(d, p)
	}
	n, _, _, _ := take(d, p, streamed, 0, nil)
	return n
}

func ReadAt(d Descriptor, p []byte, offset int64) int {
	if !isModelled(d) {
		return readAt(d, p, offset)
	}
	n, _, _, _ := take(d, p, positioned, offset, nil)
	return n
}

func Write(d Descriptor, p []byte) int {
	if !isModelled(d) {
		return write(d, p)
	}
	return give(d, p, streamed, 0, nil, nil)
}

func WriteAt(d Descriptor, p []byte, offset int64) int {
	if !isModelled(d) {
		return writeAt(d, p, offset)
	}
	return give(d, p, positioned, offset, nil, nil)
}

func read(d Descriptor, p []byte) int
func readAt(d Descriptor, p []byte, offset int64) int
func write(d Descriptor, p []byte) int
func writeAt(d Descriptor, p []byte, offset int64) int

// AwaitPipe keeps its thread until a pipe is ready, as Read and Write do for one in blocking mode.
func AwaitPipe(d Descriptor, write bool) int {
	if !isModelled(d) {
		return awaitPipe(d, write)
	}
	awaitFile(d, write)
	return 0
}

func awaitPipe(d Descriptor, write bool) int

// SetPipeDeadline limits those waits to nanos from now. It is false for other files.
func SetPipeDeadline(d Descriptor, write bool, nanos int64) bool
