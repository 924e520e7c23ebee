package os

import (
	"internal/plain"
	"internal/posix"
	"path"
	"syscall"
	"time"
)

const (
	PathSeparator     = '/'
	PathListSeparator = ':'
)

func IsPathSeparator(c uint8) bool { return c == PathSeparator || c == '\\' && posix.OnWindows() }

func Chdir(dir string) error { return pathError("chdir", dir, syscall.Chdir(dir)) }

// Getwd prefers $PWD while that names the working directory, since it keeps the user's links.
func Getwd() (dir string, err error) {
	if dir, err = syscall.Getwd(); err != nil {
		return "", NewSyscallError("getwd", err)
	}
	if shown := Getenv("PWD"); shown != dir && path.IsAbs(shown) {
		here, _ := Stat(".")
		if there, _ := Stat(shown); SameFile(here, there) {
			return shown, nil
		}
	}
	return dir, nil
}

func Chmod(name string, mode FileMode) error {
	return pathError("chmod", name, syscall.Chmod(name, systemMode(mode)))
}

func Chown(name string, uid, gid int) error {
	return pathError("chown", name, syscall.Chown(name, uid, gid))
}

func Lchown(name string, uid, gid int) error {
	return pathError("lchown", name, syscall.Lchown(name, uid, gid))
}

// Chtimes sets the times of access and modification. A zero Time leaves one as it is.
func Chtimes(name string, atime time.Time, mtime time.Time) error {
	return pathError("chtimes", name, syscall.UtimesNano(name, []syscall.Timespec{timespec(atime), timespec(mtime)}))
}

func timespec(t time.Time) syscall.Timespec {
	const omit = 1<<30 - 2
	if t.IsZero() {
		return syscall.Timespec{Nsec: omit}
	}
	return syscall.Timespec{Sec: t.Unix(), Nsec: int64(t.Nanosecond())}
}

func Truncate(name string, size int64) error {
	return pathError("truncate", name, syscall.Truncate(name, size))
}

func Link(oldname, newname string) error {
	return linkError("link", oldname, newname, syscall.Link(oldname, newname))
}

func Symlink(oldname, newname string) error {
	return linkError("symlink", oldname, newname, syscall.Symlink(oldname, newname))
}

func Readlink(name string) (string, error) {
	target := make([]byte, posix.PATH_MAX)
	n, err := syscall.Readlink(name, target)
	if err != nil {
		return "", pathError("readlink", name, err)
	}
	return string(target[:n]), nil
}

// Rename replaces a file at newpath, but unlike the system call never a directory.
func Rename(oldpath, newpath string) error {
	if target, err := Lstat(newpath); err == nil && target.IsDir() {
		source, err := Lstat(oldpath)
		if err == nil && (oldpath == newpath || !SameFile(source, target)) {
			return linkError("rename", oldpath, newpath, syscall.EEXIST)
		}
	}
	return linkError("rename", oldpath, newpath, syscall.Rename(oldpath, newpath))
}

func Mkdir(name string, perm FileMode) error {
	return pathError("mkdir", name, syscall.Mkdir(name, systemMode(perm)))
}

// MkdirAll makes a directory and whichever of its parents are missing.
func MkdirAll(path string, perm FileMode) error {
	start := 1
	if posix.OnWindows() {
		path, start = posix.Slashed(path), 1+posix.VolumeLen(path)
	}
	for end := start; end < len(path); end++ {
		if path[end] == '/' && path[end-1] != '/' && plain.TrimRight(path[end:], '/') != "" {
			if err := ensureDir(path[:end], perm); err != nil {
				return err
			}
		}
	}
	return ensureDir(path, perm)
}

func ensureDir(name string, perm FileMode) error {
	failure := Mkdir(name, perm)
	if failure == nil {
		return nil
	}
	if info, err := Stat(name); err != nil {
		return failure
	} else if !info.IsDir() {
		return pathError("mkdir", name, syscall.ENOTDIR)
	}
	return nil
}

// Remove removes a file or an empty directory.
func Remove(name string) error {
	err := syscall.Unlink(name)
	if err != nil {
		if asDir := syscall.Rmdir(name); asDir != syscall.ENOTDIR {
			err = asDir
		}
	}
	return pathError("remove", name, err)
}

// RemoveAll removes as much of a tree as it can, following no link. A missing path is no error.
func RemoveAll(name string) error {
	if name == "" {
		return nil
	} else if posix.OnWindows() {
		name = posix.Slashed(name)
	}
	if path.Base(name) == "." {
		return pathError("RemoveAll", name, syscall.EINVAL)
	}
	// With a final slash the system would follow a link to a directory.
	if trimmed := plain.TrimRight(name, '/'); trimmed != "" {
		name = trimmed
	}
	if err := Remove(name); err == nil || IsNotExist(err) {
		return nil
	}
	return removeTree(posix.AT_FDCWD, name, name)
}

// removeTree removes name, whose whole path is shown, from the open directory parent. It goes by
// descriptors, so that no path is too long, and no link that is swapped in can lead it astray.
func removeTree(parent int, name, shown string) (err error) {
	const missing = -int(syscall.ENOENT)
	result := posix.Call(posix.SYS_UNLINKAT, parent, name, 0)
	if result == 0 || result == missing {
		return nil
	}
	dir := posix.Call(posix.SYS_OPENAT, parent, name, O_RDONLY|syscall.O_DIRECTORY|syscall.O_NOFOLLOW, 0)
	if dir == -int(syscall.ENOTDIR) || dir == -int(syscall.ELOOP) {
		return pathError("unlinkat", shown, syscall.Errno(-result))
	} else if dir < 0 {
		err = pathError("openfdat", shown, syscall.Errno(-dir))
	} else {
		err = removeEntries(dir, shown)
		syscall.Close(dir)
	}
	if result = posix.Call(posix.SYS_UNLINKAT, parent, name, posix.AT_REMOVEDIR); result == 0 || result == missing {
		return nil
	} else if err == nil {
		err = pathError("unlinkat", shown, syscall.Errno(-result))
	}
	return err
}

func removeEntries(dir int, shown string) (err error) {
	records, result := readRecords(posix.Lookup(dir))
	if result < 0 {
		err = pathError("readdirnames", shown, syscall.Errno(-result))
	}
	for _, record := range records {
		if failure := removeTree(dir, record[1:], shown+"/"+record[1:]); err == nil {
			err = failure
		}
	}
	return err
}
