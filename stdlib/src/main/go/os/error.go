package os

import (
	"errors"
	"internal/oserror"
	"io/fs"
	"syscall"
)

var (
	ErrInvalid    = oserror.ErrInvalid
	ErrPermission = oserror.ErrPermission
	ErrExist      = oserror.ErrExist
	ErrNotExist   = oserror.ErrNotExist
	ErrClosed     = oserror.ErrClosed

	ErrNoDeadline             = errors.New("file type does not support deadline")
	ErrDeadlineExceeded error = &oserror.DeadlineExceededError{}
)

type PathError = fs.PathError

// pathError is nil if err is.
func pathError(op, path string, err error) error {
	if err == nil {
		return nil
	}
	return &PathError{Op: op, Path: path, Err: err}
}

// A LinkError says which operation failed on which pair of files.
type LinkError struct {
	Op  string
	Old string
	New string
	Err error
}

func (e *LinkError) Error() string { return e.Op + " " + e.Old + " " + e.New + ": " + e.Err.Error() }
func (e *LinkError) Unwrap() error { return e.Err }

// linkError is nil if err is.
func linkError(op, oldname, newname string, err error) error {
	if err == nil {
		return nil
	}
	return &LinkError{op, oldname, newname, err}
}

// A SyscallError says which system call failed.
type SyscallError struct {
	Syscall string
	Err     error
}

func (e *SyscallError) Error() string { return e.Syscall + ": " + e.Err.Error() }
func (e *SyscallError) Unwrap() error { return e.Err }
func (e *SyscallError) Timeout() bool { return oserror.IsTimeout(e.Err) }

// NewSyscallError is nil if err is.
func NewSyscallError(syscall string, err error) error {
	if err == nil {
		return nil
	}
	return &SyscallError{syscall, err}
}

// These four are older than errors.Is, and look through this package's wrappers alone.
func IsExist(err error) bool      { return causedBy(err, ErrExist) }
func IsNotExist(err error) bool   { return causedBy(err, ErrNotExist) }
func IsPermission(err error) bool { return causedBy(err, ErrPermission) }
func IsTimeout(err error) bool    { return oserror.IsTimeout(cause(err)) }

func causedBy(err, target error) bool {
	err = cause(err)
	errno, isErrno := err.(syscall.Errno)
	return err == target || isErrno && errno.Is(target)
}

func cause(err error) error {
	switch err.(type) {
	case *PathError, *LinkError, *SyscallError:
		return errors.Unwrap(err)
	}
	return err
}
