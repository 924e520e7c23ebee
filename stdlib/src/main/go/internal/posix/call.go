// Package posix is the host as both libraries see it: the system calls of linux/amd64.
//
// A result below zero is an error number, negated.
package posix

//gmpgo:natives os.SystemCalls

import (
	"internal/collector"
	"runtime"
	"unsafe"
)

// Error numbers that the system lacks. Errno.java has the same.
const (
	Closed  = 1000 // the program has closed the descriptor
	Expired = 1001 // the descriptor's deadline has passed
	Stalled = 1002 // another goroutine's Print is stuck
	crowded = 1003 // descriptors are running out, and dropped files may be why

	// A call on the run's own world would have waited. WorldDescriptor.java has the same.
	unreadable = 1004
	unwritable = 1005
)

// Call makes one of the system calls that SystemCall.java lists. An argument is an integer, a
// Descriptor, a string for a C string, or a []byte for any other pointer. An integer may stand
// for the others too, as a descriptor's number or as an address.
func Call(number int, args ...any) int {
	if inWorld() {
		return callInWorld(number, args)
	}
	var held unsafe.Pointer
	for {
		var result int
		if mayWait(number, args) {
			result = slowCall(number, args)
		} else {
			result = quickCall(number, args)
		}
		if result != -crowded {
			runtime.KeepAlive(held)
			return result
		}
		held = targets(args)
		collector.CatchUp()
	}
}

// targets holds whatever the integers among args are addresses of.
func targets(args []any) unsafe.Pointer

func mayWait(number int, args []any) bool
func slowCall(number int, args []any) int
func quickCall(number int, args []any) int

// The calls that the built-in library makes.
const (
	SYS_CLOSE       = 3
	SYS_FSTAT       = 5
	SYS_LSEEK       = 8
	SYS_SOCKET      = 41
	SYS_CONNECT     = 42
	SYS_SHUTDOWN    = 48
	SYS_BIND        = 49
	SYS_LISTEN      = 50
	SYS_GETSOCKNAME = 51
	SYS_GETPEERNAME = 52
	SYS_SETSOCKOPT  = 54
	SYS_WAIT4       = 61
	SYS_KILL        = 62
	SYS_UNAME       = 63
	SYS_FLOCK       = 73
	SYS_FSYNC       = 74
	SYS_TRUNCATE    = 76
	SYS_FTRUNCATE   = 77
	SYS_GETCWD      = 79
	SYS_CHDIR       = 80
	SYS_FCHDIR      = 81
	SYS_FCHMOD      = 91
	SYS_FCHOWN      = 93
	SYS_GETUID      = 102
	SYS_GETGID      = 104
	SYS_GETEUID     = 107
	SYS_GETEGID     = 108
	SYS_GETPPID     = 110
	SYS_GETDENTS64  = 217
	SYS_OPENAT      = 257
	SYS_MKDIRAT     = 258
	SYS_MKNODAT     = 259
	SYS_FCHOWNAT    = 260
	SYS_NEWFSTATAT  = 262
	SYS_UNLINKAT    = 263
	SYS_RENAMEAT    = 264
	SYS_LINKAT      = 265
	SYS_SYMLINKAT   = 266
	SYS_READLINKAT  = 267
	SYS_FCHMODAT    = 268
	SYS_FACCESSAT   = 269
	SYS_UTIMENSAT   = 280
	SYS_ACCEPT4     = 288
	SYS_PIPE2       = 293
)

const (
	AT_FDCWD            = -100
	AT_SYMLINK_NOFOLLOW = 0x100
	AT_REMOVEDIR        = 0x200
	PATH_MAX            = 4096
)
