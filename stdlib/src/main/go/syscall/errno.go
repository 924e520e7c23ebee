// Package syscall is the part of Linux's interface that portable programs use: error numbers,
// signals, the environment, and calls on files and processes.
package syscall

import (
	"errors"
	"internal/oserror"
	"internal/plain"
	"internal/posix"
)

// An Errno is the system's reason for a failure.
type Errno uintptr

func (e Errno) Error() string { return describe(errnoTexts, int(e), "errno ") }

// Is ties the numbers to the portable errors of package os.
func (e Errno) Is(target error) bool {
	switch e {
	case EACCES, EPERM:
		return target == oserror.ErrPermission
	case EEXIST, ENOTEMPTY:
		return target == oserror.ErrExist
	case ENOENT:
		return target == oserror.ErrNotExist
	case ENOSYS, ENOTSUP:
		return target == errors.ErrUnsupported
	}
	return false
}

func (e Errno) Timeout() bool   { return e == EAGAIN || e == ETIMEDOUT }
func (e Errno) Temporary() bool { return e.Timeout() || e == EINTR || e == EMFILE || e == ENFILE }

// describe finds the nth text of a table, counting from 1, or else makes one up.
func describe(table string, n int, kind string) string {
	text := ""
	for i := 0; i < n && (text != "" || table != ""); i++ {
		text, table, _ = plain.Cut(table, '|')
	}
	if text == "" {
		return kind + plain.Itoa(n)
	}
	return text
}

// errorOf is the error in a native's result, if any.
func errorOf(result int) error {
	switch {
	case result >= 0:
		return nil
	case result == -posix.Closed:
		return EBADF
	case result == -posix.Expired:
		return EAGAIN
	}
	return Errno(-result)
}

// split parts a native's result into a count, which is -1 after a failure, and an error.
func split(result int) (int, error) { return max(result, -1), errorOf(result) }
