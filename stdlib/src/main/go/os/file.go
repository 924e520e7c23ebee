// Package os gives a program its files, arguments, environment and child processes.
package os

import (
	"errors"
	"internal/posix"
	"io"
	"io/fs"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A File is an open file. Its methods may be called concurrently.
type File struct{ *file }

// file is closed once no File, and no copy of one, leads to it.
type file struct {
	descriptor posix.Descriptor
	number     int
	name       string
	isStream   bool
	appends    bool
	closed     atomic.Bool
	cleanup    runtime.Cleanup
	writing    sync.Mutex // keeps the parts of one Write together
	listing    sync.Mutex // guards unlisted
	unlisted   []string   // entries that have been read from the system, but not yet asked for
}

var (
	Stdin  = NewFile(0, "/dev/stdin")
	Stdout = NewFile(1, "/dev/stdout")
	Stderr = NewFile(2, "/dev/stderr")
)

const (
	O_RDONLY int = syscall.O_RDONLY
	O_WRONLY int = syscall.O_WRONLY
	O_RDWR   int = syscall.O_RDWR
	O_APPEND int = syscall.O_APPEND
	O_CREATE int = syscall.O_CREAT
	O_EXCL   int = syscall.O_EXCL
	O_SYNC   int = syscall.O_SYNC
	O_TRUNC  int = syscall.O_TRUNC

	SEEK_SET int = io.SeekStart
	SEEK_CUR int = io.SeekCurrent
	SEEK_END int = io.SeekEnd

	DevNull = "/dev/null"
)

// NewFile wraps a descriptor that is already open.
func NewFile(fd uintptr, name string) *File {
	if int(fd) < 0 {
		return nil
	}
	d := posix.Lookup(int(fd))
	f := &file{descriptor: d, number: int(fd), name: name, isStream: posix.IsStream(d)}
	if !f.isStream {
		f.cleanup = runtime.AddCleanup(f, closeDropped, d)
	}
	return &File{f}
}

func closeDropped(d posix.Descriptor) { posix.Call(posix.SYS_CLOSE, d) }

func Open(name string) (*File, error)   { return OpenFile(name, O_RDONLY, 0) }
func Create(name string) (*File, error) { return OpenFile(name, O_RDWR|O_CREATE|O_TRUNC, 0o666) }

func OpenFile(name string, flag int, perm FileMode) (*File, error) {
	fd, err := syscall.Open(name, flag, systemMode(perm))
	if err != nil {
		return nil, pathError("open", name, err)
	}
	f := NewFile(uintptr(fd), name)
	f.appends = flag&O_APPEND != 0
	return f, nil
}

// Pipe returns two files, of which r reads what is written to w.
func Pipe() (r *File, w *File, err error) {
	var ends [2]int
	if err := syscall.Pipe(ends[:]); err != nil {
		return nil, nil, NewSyscallError("pipe2", err)
	}
	return NewFile(uintptr(ends[0]), "|0"), NewFile(uintptr(ends[1]), "|1"), nil
}

func (f *File) Name() string { return f.name }

// Fd returns the file's number, or all ones once it is closed.
func (f *File) Fd() uintptr {
	if f == nil || f.closed.Load() {
		return ^uintptr(0)
	}
	return uintptr(f.number)
}

// handle is nil for a nil File, on which every native fails.
func (f *File) handle() posix.Descriptor {
	if f == nil {
		return nil
	}
	return f.descriptor
}

// call makes a system call whose first argument is f, and gives its error.
func (f *File) call(op string, number int, args ...any) error {
	if f == nil {
		return ErrInvalid
	}
	return f.check(op, posix.Call(number, append([]any{f.descriptor}, args...)...))
}

// mustRetry is for a pipe in non-blocking mode: it waits, and updates the result if that fails.
func (f *File) mustRetry(result *int, write bool) bool {
	*result = posix.AwaitPipe(f.descriptor, write)
	return *result >= 0
}

const again = -int(syscall.EAGAIN)

// check gives the error in the result of a native on f, if any. It keeps f open until then.
func (f *File) check(op string, result int) error {
	switch {
	case result >= 0:
		return nil
	case f == nil:
		return ErrInvalid
	case result == -posix.Closed:
		return pathError(op, f.name, ErrClosed)
	case result == -posix.Expired:
		return pathError(op, f.name, ErrDeadlineExceeded)
	}
	return pathError(op, f.name, syscall.Errno(-result))
}

func (f *File) Read(b []byte) (n int, err error) {
	n = posix.Read(f.handle(), b)
	for n == again && f.mustRetry(&n, false) {
		n = posix.Read(f.descriptor, b)
	}
	posix.Received(n)
	if n == 0 && len(b) > 0 {
		return 0, io.EOF
	}
	return max(n, 0), f.check("read", n)
}

func (f *File) ReadAt(b []byte, off int64) (n int, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	if off < 0 {
		return 0, pathError("readat", f.name, errors.New("negative offset"))
	}
	for n < len(b) {
		got := posix.ReadAt(f.descriptor, b[n:], off+int64(n))
		if got == 0 {
			return n, io.EOF
		} else if got < 0 {
			return n, f.check("read", got)
		}
		n += got
	}
	return n, nil
}

func (f *File) Write(b []byte) (n int, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	if f.isStream {
		if n = f.print(b); n != -posix.Stalled {
			if n >= 0 {
				return n, nil
			}
			return 0, f.checkWrite(n)
		}
		n = 0
	}
	posix.Sending()
	f.writing.Lock()
	defer f.writing.Unlock()
	for {
		put := posix.Write(f.descriptor, b[n:])
		if put == again && f.mustRetry(&put, true) {
			continue
		}
		if n += max(put, 0); put < 0 || n == len(b) {
			return n, f.checkWrite(put)
		}
	}
}

// print is a call of its own because seeded runs, and so their traces and tokens, count calls.
func (f *File) print(b []byte) int { return posix.Print(f.descriptor, b) }

// checkWrite is check, but on standard output or standard error a broken pipe ends the program.
func (f *File) checkWrite(result int) error {
	if f.isStream && result == -int(syscall.EPIPE) {
		posix.BrokenStream()
	}
	return f.check("write", result)
}

func (f *File) WriteString(s string) (n int, err error) { return f.Write([]byte(s)) }

func (f *File) WriteAt(b []byte, off int64) (n int, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	if f.appends {
		return 0, errors.New("os: invalid use of WriteAt on file opened with O_APPEND")
	}
	if off < 0 {
		return 0, pathError("writeat", f.name, errors.New("negative offset"))
	}
	for n < len(b) {
		put := posix.WriteAt(f.descriptor, b[n:], off+int64(n))
		if put < 0 {
			return n, f.check("write", put)
		}
		n += put
	}
	return n, nil
}

// ReadFrom and WriteTo hide themselves from io.Copy, which would call them again.
func (f *File) ReadFrom(r io.Reader) (n int64, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	return io.Copy(struct{ io.Writer }{f}, r)
}

func (f *File) WriteTo(w io.Writer) (n int64, err error) { return io.Copy(w, struct{ io.Reader }{f}) }

func (f *File) Seek(offset int64, whence int) (ret int64, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	place := posix.Call(posix.SYS_LSEEK, f.descriptor, offset, whence)
	if place < 0 {
		return 0, f.check("seek", place)
	}
	f.listing.Lock()
	f.unlisted = nil
	f.listing.Unlock()
	return int64(place), nil
}

// Close also ends any wait to read or write a pipe.
func (f *File) Close() error {
	if f == nil {
		return ErrInvalid
	} else if f.file == nil {
		return syscall.EINVAL
	}
	f.closed.Store(true)
	f.cleanup.Stop()
	return f.call("close", posix.SYS_CLOSE)
}

func (f *File) Chdir() error              { return f.call("chdir", posix.SYS_FCHDIR) }
func (f *File) Chmod(mode FileMode) error { return f.call("chmod", posix.SYS_FCHMOD, systemMode(mode)) }
func (f *File) Chown(uid, gid int) error  { return f.call("chown", posix.SYS_FCHOWN, uid, gid) }
func (f *File) Sync() error               { return f.call("sync", posix.SYS_FSYNC) }
func (f *File) Truncate(size int64) error { return f.call("truncate", posix.SYS_FTRUNCATE, size) }

func (f *File) SetReadDeadline(t time.Time) error  { return f.setDeadline(false, t) }
func (f *File) SetWriteDeadline(t time.Time) error { return f.setDeadline(true, t) }

func (f *File) SetDeadline(t time.Time) error {
	if err := f.SetReadDeadline(t); err != nil {
		return err
	}
	return f.SetWriteDeadline(t)
}

func (f *File) setDeadline(write bool, t time.Time) error {
	if f == nil {
		return ErrInvalid
	}
	if f.closed.Load() {
		return errors.New("use of closed file")
	}
	wait := time.Duration(posix.Never)
	if !t.IsZero() {
		wait = time.Until(t)
	}
	if !posix.SetPipeDeadline(f.descriptor, write, int64(wait)) {
		return ErrNoDeadline
	}
	return nil
}

func ReadFile(name string) ([]byte, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	// One byte more than the size lets the end show without growing. Some files misstate theirs.
	var status syscall.Stat_t
	syscall.Fstat(f.number, &status)
	data := make([]byte, 0, max(status.Size+1, 512))
	for err == nil {
		if len(data) == cap(data) {
			data = append(data, 0)[:len(data)]
		}
		var n int
		n, err = f.Read(data[len(data):cap(data)])
		data = data[:len(data)+n]
	}
	if err == io.EOF {
		err = nil
	}
	return data, err
}

func WriteFile(name string, data []byte, perm fs.FileMode) error {
	f, err := OpenFile(name, O_WRONLY|O_CREATE|O_TRUNC, perm)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return f.closeAfter(err)
}

// closeAfter closes f, and returns the error of the work before, or else that of closing.
func (f *File) closeAfter(err error) error {
	if closing := f.Close(); err == nil {
		return closing
	}
	return err
}
