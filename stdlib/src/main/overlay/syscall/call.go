package syscall

// Every wrapper of Go's ends in one of these, with its pointers turned into numbers.

import (
	"internal/posix"
	"unsafe"
)

func RawSyscall6(trap, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2 uintptr, err Errno) {
	var result int
	if trap == SYS_KILL {
		result = posix.Kill(int(a1), int(a2))
	} else {
		result = posix.Call(int(trap), a1, a2, a3, a4, a5, a6)
	}
	return uintptr(max(result, -1)), 0, errnoOf(result)
}

func rawSyscallNoError(trap, a1, a2, a3 uintptr) (r1, r2 uintptr) {
	r1, r2, _ = RawSyscall6(trap, a1, a2, a3, 0, 0, 0)
	return r1, r2
}

func gettimeofday(tv *Timeval) (err Errno) {
	_, _, err = RawSyscall(SYS_GETTIMEOFDAY, uintptr(unsafe.Pointer(tv)), 0, 0)
	return err
}

func runtime_doAllThreadsSyscall(trap, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2, err uintptr) {
	return ^uintptr(0), 0, uintptr(ENOSYS)
}

// posix.Call knows for itself which calls must give up the P.
func runtime_entersyscall() {}
func runtime_exitsyscall()  {}

// errnoOf is the error in a result of package posix, or zero.
func errnoOf(result int) Errno {
	if result == -posix.Closed {
		return EBADF
	}
	return Errno(-min(result, 0))
}

// counted parts such a result into a count, which is -1 after a failure, and an error.
func counted(result int) (int, error) { return max(result, -1), errnoErr(errnoOf(result)) }
