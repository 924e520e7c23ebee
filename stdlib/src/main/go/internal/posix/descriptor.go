// Package posix declares the natives under syscall and os.
//
// A result below zero is an error number, negated. Numbers and flags are those of linux/amd64.
package posix

//gmpgo:natives os.DescriptorNatives

import "unsafe"

// Two error numbers that the system lacks. Errno.java has the same.
const (
	Closed  = 1000 // the program has closed the descriptor
	Expired = 1001 // the descriptor's deadline has passed
)

// A Descriptor is an open file. Unlike its number, it never comes to mean another file.
type Descriptor = unsafe.Pointer

// Lookup returns what a number stands for. Every call fails on the descriptor of an unused number.
func Lookup(fd int) Descriptor

// OnHost reports whether the system knows d, as it does not know a stream that an embedder supplied.
func OnHost(d Descriptor) bool

// IsStream reports whether d is one of the standard streams.
func IsStream(d Descriptor) bool

// Print writes all of p to a standard stream, without giving up the P: a cold JVM
// is slow enough that sysmon would retake it, and goroutines would print in an order foreign to Go.
func Print(d Descriptor, p []byte) int

func Read(d Descriptor, p []byte) int
func ReadAt(d Descriptor, p []byte, offset int64) int
func Write(d Descriptor, p []byte) int
func WriteAt(d Descriptor, p []byte, offset int64) int
func Seek(d Descriptor, offset int64, whence int) int
func Ftruncate(d Descriptor, size int64) int
func Fsync(d Descriptor) int
func Flock(d Descriptor, how int) int
func Fchmod(d Descriptor, mode uint32) int
func Fchown(d Descriptor, uid, gid int) int
func Fchdir(d Descriptor) int
func Fstat(d Descriptor, into *Status) int
func Close(d Descriptor) int

// List reads the rest of a directory. An entry is one byte, its mode's top four bits, and its name.
func List(d Descriptor) (entries []string, result int)

// Locate returns the absolute name that an open file has now.
func Locate(d Descriptor) (path string, result int)

// SetDeadline limits reads or writes of a pipe to nanos from now. It is false for other files.
func SetDeadline(d Descriptor, write bool, nanos int64) bool

// Pipe returns the numbers of the two ends.
func Pipe() (r, w int)
