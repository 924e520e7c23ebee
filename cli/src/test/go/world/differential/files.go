package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	. "syscall"
)

// somePath never leaves the round's folder: its only ".." follows "keep", which is never touched.
func somePath() string {
	names := []string{"a", "b", "dir", "dir", "file", "file", "link", "twin", "lost"}
	path := pick("", "", "", "./", "keep/../") + pick(names...)
	for random.Intn(3) == 0 {
		path += "/" + pick(names...)
	}
	if random.Intn(8) == 0 {
		path += pick("/", "/", "/.", strings.Repeat("x", 256))
	}
	return path
}

func someTarget() string { return strings.TrimPrefix(somePath(), "keep/../") }

func logStatus(what string, status *Stat_t, err error) {
	if err != nil || status.Mode&S_IFMT == S_IFDIR { // File systems differ in the rest.
		log(what, err, status.Mode)
	} else {
		log(what, status.Mode, status.Size, status.Nlink, status.Mtim.Sec == 1234)
	}
}

func tryFiles() {
	var open []int
	for range 120 {
		if len(open) > 0 && random.Intn(2) == 0 {
			open = tryOpenFile(open)
			continue
		}
		path, other := somePath(), somePath()
		var status Stat_t
		switch random.Intn(16) {
		case 0, 1, 2, 3:
			flags := pick(O_RDONLY, O_WRONLY, O_RDWR, O_RDWR) |
				pick(0, 0, O_CREAT, O_CREAT, O_CREAT|O_EXCL, O_DIRECTORY) | pick(0, 0, 0, O_TRUNC, O_APPEND, O_NOFOLLOW)
			fd, err := Open(path, flags, pick[uint32](0o666, 0o600, 0o400))
			if log("open", path, flags, err); err == nil {
				open = append(open, fd)
			}
		case 4:
			log("mkdir", path, Mkdir(path, 0o777))
		case 5:
			log("rmdir", path, Rmdir(path))
		case 6:
			log("unlink", path, Unlink(path))
		case 7, 8:
			log("rename", path, other, Rename(path, other))
		case 9:
			log("link", path, other, Link(path, other))
		case 10:
			target := someTarget()
			log("symlink", target, path, Symlink(target, path))
		case 11:
			target, err := os.Readlink(path)
			log("readlink", path, target, err)
		case 12:
			logStatus("stat "+path, &status, pick(Stat, Lstat)(path, &status))
		case 13:
			size := pick[int64](0, 3, 4096, 9000)
			log("truncate", path, size, Truncate(path, size))
		case 14:
			mode := pick[uint32](0o755, 0o755, 0o700, 0o500)
			log("chmod", path, mode, Chmod(path, mode), Access(path, pick[uint32](0, 1, 2, 4)))
		case 15:
			log("utimes", path, UtimesNano(path, []Timespec{{Sec: 1234}, {Sec: 1234}}))
		}
	}
	for _, fd := range open {
		Close(fd)
	}
	logTree(".")
}

func tryOpenFile(open []int) []int {
	i := random.Intn(len(open))
	fd, bytes, offset := open[i], someBytes(0, 1, 10, 5000), pick[int64](-1, 0, 2, 4090, 10000)
	var status Stat_t
	switch random.Intn(12) {
	case 0, 1:
		n, err := Read(fd, bytes)
		log("read", i, len(bytes), n, digest(bytes, n), err)
	case 2, 3:
		n, err := Write(fd, bytes)
		log("write", i, len(bytes), n, err)
	case 4:
		n, err := Pread(fd, bytes, offset)
		log("pread", i, len(bytes), offset, n, digest(bytes, n), err)
	case 5:
		n, err := Pwrite(fd, bytes, offset)
		log("pwrite", i, len(bytes), offset, n, err)
	case 6:
		if Fstat(fd, &status); status.Mode&S_IFMT != S_IFDIR {
			whence := random.Intn(3)
			at, err := Seek(fd, offset, whence)
			log("seek", i, offset, whence, at, err)
		} else {
			name := someTarget()
			log("mkdirat", i, name, Mkdirat(fd, name, 0o777))
		}
	case 7:
		log("ftruncate", i, offset, Ftruncate(fd, offset))
	case 8:
		logStatus(fmt.Sprint("fstat ", i), &status, Fstat(fd, &status))
	case 9:
		how := pick(LOCK_SH, LOCK_EX, LOCK_UN)
		log("flock", i, how, Flock(fd, how|LOCK_NB))
	case 10:
		copied, err := Dup(fd)
		log("dup", i, err)
		return append(open, copied)
	case 11:
		log("close", i, Close(fd))
		return slices.Delete(open, i, i+1)
	}
	return open
}

func logTree(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := folder + "/" + entry.Name()
		var status Stat_t
		text, err := os.ReadFile(path)
		logStatus(fmt.Sprint(path, entry.Type(), digest(text, len(text)), err), &status, Lstat(path, &status))
		if entry.IsDir() {
			logTree(path)
		}
	}
}
