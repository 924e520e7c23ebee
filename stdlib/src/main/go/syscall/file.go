package syscall

import (
	"internal/endian"
	"internal/posix"
)

const (
	O_RDONLY    = 0x0
	O_WRONLY    = 0x1
	O_RDWR      = 0x2
	O_ACCMODE   = 0x3
	O_CREAT     = 0x40
	O_EXCL      = 0x80
	O_NOCTTY    = 0x100
	O_TRUNC     = 0x200
	O_APPEND    = 0x400
	O_NONBLOCK  = 0x800
	O_DSYNC     = 0x1000
	O_DIRECTORY = 0x10000
	O_NOFOLLOW  = 0x20000
	O_CLOEXEC   = 0x80000
	O_SYNC      = 0x101000
)

const (
	LOCK_SH = 1
	LOCK_EX = 2
	LOCK_NB = 4
	LOCK_UN = 8
)

var (
	Stdin  = 0
	Stdout = 1
	Stderr = 2
)

// here is the directory of a relative name.
const here = posix.AT_FDCWD

func call(number int, args ...any) error { return errorOf(posix.Call(number, args...)) }

func Open(path string, mode int, perm uint32) (fd int, err error) {
	return split(posix.Call(posix.SYS_OPENAT, here, path, mode, perm))
}

func Read(fd int, p []byte) (n int, err error)  { return split(posix.Read(posix.Lookup(fd), p)) }
func Write(fd int, p []byte) (n int, err error) { return split(posix.Write(posix.Lookup(fd), p)) }

func Pread(fd int, p []byte, offset int64) (n int, err error) {
	return split(posix.ReadAt(posix.Lookup(fd), p, offset))
}

func Pwrite(fd int, p []byte, offset int64) (n int, err error) {
	return split(posix.WriteAt(posix.Lookup(fd), p, offset))
}

func Seek(fd int, offset int64, whence int) (off int64, err error) {
	place, err := split(posix.Call(posix.SYS_LSEEK, fd, offset, whence))
	return int64(place), err
}

// Flock takes or drops an advisory lock, which excludes other processes and other opens of the file.
func Flock(fd int, how int) error { return call(posix.SYS_FLOCK, fd, how) }

func Close(fd int) error                    { return call(posix.SYS_CLOSE, fd) }
func Fchdir(fd int) error                   { return call(posix.SYS_FCHDIR, fd) }
func Fchmod(fd int, mode uint32) error      { return call(posix.SYS_FCHMOD, fd, mode) }
func Fchown(fd int, uid int, gid int) error { return call(posix.SYS_FCHOWN, fd, uid, gid) }
func Fdatasync(fd int) error                { return Fsync(fd) }
func Fsync(fd int) error                    { return call(posix.SYS_FSYNC, fd) }
func Ftruncate(fd int, length int64) error  { return call(posix.SYS_FTRUNCATE, fd, length) }

// Pipe stores the reading end in p[0] and the writing end in p[1].
func Pipe(p []int) error {
	if len(p) != 2 {
		return EINVAL
	}
	ends := make([]byte, 8)
	err := call(posix.SYS_PIPE2, ends, 0)
	if err == nil {
		p[0], p[1] = int(endian.Little(ends, 4)), int(endian.Little(ends[4:], 4))
	}
	return err
}

func Access(path string, mode uint32) error    { return call(posix.SYS_FACCESSAT, here, path, mode) }
func Chdir(path string) error                  { return call(posix.SYS_CHDIR, path) }
func Chmod(path string, mode uint32) error     { return call(posix.SYS_FCHMODAT, here, path, mode) }
func Mkdir(path string, mode uint32) error     { return call(posix.SYS_MKDIRAT, here, path, mode) }
func Rmdir(path string) error                  { return call(posix.SYS_UNLINKAT, here, path, posix.AT_REMOVEDIR) }
func Symlink(oldpath, newpath string) error    { return call(posix.SYS_SYMLINKAT, oldpath, here, newpath) }
func Truncate(path string, length int64) error { return call(posix.SYS_TRUNCATE, path, length) }
func Unlink(path string) error                 { return call(posix.SYS_UNLINKAT, here, path, 0) }

func Chown(path string, uid int, gid int) error {
	return call(posix.SYS_FCHOWNAT, here, path, uid, gid, 0)
}

func Lchown(path string, uid int, gid int) error {
	return call(posix.SYS_FCHOWNAT, here, path, uid, gid, posix.AT_SYMLINK_NOFOLLOW)
}

func Link(oldpath, newpath string) error {
	return call(posix.SYS_LINKAT, here, oldpath, here, newpath, 0)
}

func Mkfifo(path string, mode uint32) error {
	return call(posix.SYS_MKNODAT, here, path, mode|S_IFIFO, 0)
}

func Rename(oldpath, newpath string) error {
	return call(posix.SYS_RENAMEAT, here, oldpath, here, newpath)
}

func Getwd() (wd string, err error) {
	name := make([]byte, posix.PATH_MAX)
	if err := call(posix.SYS_GETCWD, name, len(name)); err != nil {
		return "", err
	}
	return posix.Text(name), nil
}

func Readlink(path string, buf []byte) (n int, err error) {
	return split(posix.Call(posix.SYS_READLINKAT, here, path, buf, len(buf)))
}

// UtimesNano sets the times of access and of modification.
func UtimesNano(path string, ts []Timespec) error {
	if len(ts) != 2 {
		return EINVAL
	}
	var times []byte
	for _, t := range ts {
		times = endian.AppendLittle(endian.AppendLittle(times, 8, uint64(t.Sec)), 8, uint64(t.Nsec))
	}
	return call(posix.SYS_UTIMENSAT, here, path, times, 0)
}
