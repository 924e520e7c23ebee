package syscall

import (
	"internal/endian"
	"internal/posix"
)

const (
	S_IFMT   = 0o170000
	S_IFIFO  = 0o010000
	S_IFCHR  = 0o020000
	S_IFDIR  = 0o040000
	S_IFBLK  = 0o060000
	S_IFREG  = 0o100000
	S_IFLNK  = 0o120000
	S_IFSOCK = 0o140000
	S_ISUID  = 0o4000
	S_ISGID  = 0o2000
	S_ISVTX  = 0o1000
)

type Timespec struct{ Sec, Nsec int64 }

func (ts *Timespec) Unix() (sec int64, nsec int64) { return ts.Sec, ts.Nsec }
func (ts *Timespec) Nano() int64                   { return ts.Sec*1e9 + ts.Nsec }

func NsecToTimespec(nsec int64) Timespec {
	if rest := nsec % 1e9; rest < 0 {
		return Timespec{nsec/1e9 - 1, rest + 1e9}
	}
	return Timespec{nsec / 1e9, nsec % 1e9}
}

// Stat_t is what the system knows of a file.
type Stat_t struct {
	Dev, Ino, Nlink       uint64
	Mode, Uid, Gid        uint32
	Rdev                  uint64
	Size, Blksize, Blocks int64
	Atim, Mtim, Ctim      Timespec
}

func Stat(path string, stat *Stat_t) error  { return stat.fillAt(path, 0) }
func Lstat(path string, stat *Stat_t) error { return stat.fillAt(path, posix.AT_SYMLINK_NOFOLLOW) }

func Fstat(fd int, stat *Stat_t) error {
	raw := make([]byte, statSize)
	return stat.fill(raw, posix.Call(posix.SYS_FSTAT, fd, raw))
}

const statSize = 144

func (stat *Stat_t) fillAt(path string, flags int) error {
	raw := make([]byte, statSize)
	return stat.fill(raw, posix.Call(posix.SYS_NEWFSTATAT, here, path, raw, flags))
}

func (stat *Stat_t) fill(raw []byte, result int) error {
	if result >= 0 {
		var w [15]uint64
		for i := range w {
			w[i] = endian.Little(raw[8*i:], 8)
		}
		*stat = Stat_t{
			Dev: w[0], Ino: w[1], Nlink: w[2],
			Mode: uint32(w[3]), Uid: uint32(w[3] >> 32), Gid: uint32(w[4]), Rdev: w[5],
			Size: int64(w[6]), Blksize: int64(w[7]), Blocks: int64(w[8]),
			Atim: Timespec{int64(w[9]), int64(w[10])},
			Mtim: Timespec{int64(w[11]), int64(w[12])},
			Ctim: Timespec{int64(w[13]), int64(w[14])},
		}
	}
	return errorOf(result)
}
