package syscall

import "internal/posix"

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

func Open(path string, mode int, perm uint32) (fd int, err error) {
	return split(posix.Open(path, mode, perm))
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
	place, err := split(posix.Seek(posix.Lookup(fd), offset, whence))
	return int64(place), err
}

// Flock takes or drops an advisory lock, which excludes other processes and other opens of the file.
func Flock(fd int, how int) error { return errorOf(posix.Flock(posix.Lookup(fd), how)) }

func Close(fd int) error                    { return errorOf(posix.Close(posix.Lookup(fd))) }
func Fchdir(fd int) error                   { return errorOf(posix.Fchdir(posix.Lookup(fd))) }
func Fchmod(fd int, mode uint32) error      { return errorOf(posix.Fchmod(posix.Lookup(fd), mode)) }
func Fchown(fd int, uid int, gid int) error { return errorOf(posix.Fchown(posix.Lookup(fd), uid, gid)) }
func Fdatasync(fd int) error                { return Fsync(fd) }
func Fsync(fd int) error                    { return errorOf(posix.Fsync(posix.Lookup(fd))) }
func Ftruncate(fd int, length int64) error  { return errorOf(posix.Ftruncate(posix.Lookup(fd), length)) }

// Pipe stores the reading end in p[0] and the writing end in p[1].
func Pipe(p []int) error {
	if len(p) != 2 {
		return EINVAL
	}
	r, w := posix.Pipe()
	if r >= 0 {
		p[0], p[1] = r, w
	}
	return errorOf(r)
}

func Access(path string, mode uint32) error      { return errorOf(posix.Access(path, mode)) }
func Chdir(path string) error                    { return errorOf(posix.Chdir(path)) }
func Chmod(path string, mode uint32) error       { return errorOf(posix.Chmod(path, mode)) }
func Chown(path string, uid int, gid int) error  { return errorOf(posix.Chown(path, uid, gid, true)) }
func Getwd() (wd string, err error)              { return posix.Getwd(), nil }
func Lchown(path string, uid int, gid int) error { return errorOf(posix.Chown(path, uid, gid, false)) }
func Link(oldpath, newpath string) error         { return errorOf(posix.Link(oldpath, newpath)) }
func Mkdir(path string, mode uint32) error       { return errorOf(posix.Mkdir(path, mode)) }
func Mkfifo(path string, mode uint32) error      { return errorOf(posix.Mkfifo(path, mode)) }
func Rename(oldpath, newpath string) error       { return errorOf(posix.Rename(oldpath, newpath)) }
func Rmdir(path string) error                    { return errorOf(posix.Rmdir(path)) }
func Symlink(oldpath, newpath string) error      { return errorOf(posix.Symlink(oldpath, newpath)) }
func Truncate(path string, length int64) error   { return errorOf(posix.Truncate(path, length)) }
func Unlink(path string) error                   { return errorOf(posix.Unlink(path)) }

func Readlink(path string, buf []byte) (n int, err error) {
	target, result := posix.Readlink(path)
	if result < 0 {
		return split(result)
	}
	return copy(buf, target), nil
}

// UtimesNano sets the times of access and of modification.
func UtimesNano(path string, ts []Timespec) error {
	if len(ts) != 2 {
		return EINVAL
	}
	return errorOf(posix.Chtimes(path, ts[0].Sec, ts[0].Nsec, ts[1].Sec, ts[1].Nsec))
}
