package syscall

import "internal/posix"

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

func Stat(path string, stat *Stat_t) error {
	var status posix.Status
	return stat.fill(&status, posix.Stat(path, true, &status))
}

func Lstat(path string, stat *Stat_t) error {
	var status posix.Status
	return stat.fill(&status, posix.Stat(path, false, &status))
}

func Fstat(fd int, stat *Stat_t) error {
	var status posix.Status
	return stat.fill(&status, posix.Fstat(posix.Lookup(fd), &status))
}

func (stat *Stat_t) fill(s *posix.Status, result int) error {
	if result >= 0 {
		*stat = Stat_t{
			Dev: uint64(s[0]), Ino: uint64(s[1]), Nlink: uint64(s[2]),
			Mode: uint32(s[3]), Uid: uint32(s[4]), Gid: uint32(s[5]), Rdev: uint64(s[6]),
			Size: s[7], Blksize: s[8], Blocks: s[9],
			Atim: Timespec{s[10], s[11]}, Mtim: Timespec{s[12], s[13]}, Ctim: Timespec{s[14], s[15]},
		}
	}
	return errorOf(result)
}
