package os

import (
	"internal/posix"
	"io/fs"
	"path"
	"syscall"
	"time"
)

type (
	FileInfo = fs.FileInfo
	FileMode = fs.FileMode
)

const (
	ModeDir        = fs.ModeDir
	ModeAppend     = fs.ModeAppend
	ModeExclusive  = fs.ModeExclusive
	ModeTemporary  = fs.ModeTemporary
	ModeSymlink    = fs.ModeSymlink
	ModeDevice     = fs.ModeDevice
	ModeNamedPipe  = fs.ModeNamedPipe
	ModeSocket     = fs.ModeSocket
	ModeSetuid     = fs.ModeSetuid
	ModeSetgid     = fs.ModeSetgid
	ModeCharDevice = fs.ModeCharDevice
	ModeSticky     = fs.ModeSticky
	ModeIrregular  = fs.ModeIrregular
	ModeType       = fs.ModeType
	ModePerm       = fs.ModePerm
)

type fileStat struct {
	name string
	sys  syscall.Stat_t
}

func (s *fileStat) Name() string       { return s.name }
func (s *fileStat) Size() int64        { return s.sys.Size }
func (s *fileStat) Mode() FileMode     { return portableMode(s.sys.Mode) }
func (s *fileStat) ModTime() time.Time { return time.Unix(s.sys.Mtim.Unix()) }
func (s *fileStat) IsDir() bool        { return s.Mode().IsDir() }
func (s *fileStat) Sys() any           { return &s.sys }

func Stat(name string) (FileInfo, error)  { return describe("stat", name, syscall.Stat) }
func Lstat(name string) (FileInfo, error) { return describe("lstat", name, syscall.Lstat) }

func (f *File) Stat() (FileInfo, error) {
	if f == nil || f.closed.Load() {
		return nil, f.check("stat", -posix.Closed)
	}
	return describe("stat", f.name, func(_ string, into *syscall.Stat_t) error {
		return syscall.Fstat(f.number, into)
	})
}

func describe(op, name string, stat func(string, *syscall.Stat_t) error) (FileInfo, error) {
	info := &fileStat{name: path.Base(name)}
	if posix.OnWindows() {
		info.name = path.Base(posix.Slashed(name))
	}
	if err := stat(name, &info.sys); err != nil {
		return nil, pathError(op, name, err)
	}
	return info, nil
}

// SameFile reports whether two results of this package's Stat describe one file.
func SameFile(fi1, fi2 FileInfo) bool {
	a, _ := fi1.(*fileStat)
	b, _ := fi2.(*fileStat)
	if a == nil || b == nil || a.sys.Dev != b.sys.Dev {
		return false
	}
	return a.sys.Ino == b.sys.Ino ||
		posix.OnWindows() && (a.Mode()|b.Mode()).IsRegular() && posix.AreLinked(a.sys.Ino, b.sys.Ino)
}

// specialModes lists the portable forms of S_ISVTX, S_ISGID and S_ISUID, which are adjacent bits.
func specialModes() [3]FileMode { return [...]FileMode{ModeSticky, ModeSetgid, ModeSetuid} }

func systemMode(mode FileMode) uint32 {
	bits := uint32(mode.Perm())
	for i, special := range specialModes() {
		if mode&special != 0 {
			bits |= syscall.S_ISVTX << i
		}
	}
	return bits
}

func portableMode(bits uint32) FileMode {
	mode := FileMode(bits).Perm()
	for i, special := range specialModes() {
		if bits&(syscall.S_ISVTX<<i) != 0 {
			mode |= special
		}
	}
	switch bits & syscall.S_IFMT {
	case syscall.S_IFDIR:
		return mode | ModeDir
	case syscall.S_IFLNK:
		return mode | ModeSymlink
	case syscall.S_IFIFO:
		return mode | ModeNamedPipe
	case syscall.S_IFSOCK:
		return mode | ModeSocket
	case syscall.S_IFBLK:
		return mode | ModeDevice
	case syscall.S_IFCHR:
		return mode | ModeDevice | ModeCharDevice
	}
	return mode
}
