// Package fs defines what a file system is, and the helpers that work on any of them.
package fs

import (
	"internal/oserror"
	"internal/plain"
	"time"
	"unicode/utf8"
)

type FS interface {
	Open(name string) (File, error)
}

type File interface {
	Stat() (FileInfo, error)
	Read([]byte) (int, error)
	Close() error
}

type ReadDirFile interface {
	File
	ReadDir(n int) ([]DirEntry, error)
}

type DirEntry interface {
	Name() string
	IsDir() bool
	Type() FileMode
	Info() (FileInfo, error)
}

type FileInfo interface {
	Name() string
	Size() int64
	Mode() FileMode
	ModTime() time.Time
	IsDir() bool
	Sys() any
}

var (
	ErrInvalid    = oserror.ErrInvalid
	ErrPermission = oserror.ErrPermission
	ErrExist      = oserror.ErrExist
	ErrNotExist   = oserror.ErrNotExist
	ErrClosed     = oserror.ErrClosed
)

// A PathError says which operation failed on which file.
type PathError struct {
	Op   string
	Path string
	Err  error
}

func (e *PathError) Error() string { return e.Op + " " + e.Path + ": " + e.Err.Error() }
func (e *PathError) Unwrap() error { return e.Err }
func (e *PathError) Timeout() bool { return oserror.IsTimeout(e.Err) }

// ValidPath reports whether name is ".", or UTF-8 elements of which none is empty, "." or "..".
func ValidPath(name string) bool {
	for rest, more := name, name != "."; more; {
		var element string
		if element, rest, more = plain.Cut(rest, '/'); element == "" || element == "." || element == ".." {
			return false
		}
	}
	return utf8.ValidString(name)
}

// FormatFileInfo writes info as a line of ls would.
func FormatFileInfo(info FileInfo) string {
	return info.Mode().String() + " " + plain.Itoa(int(info.Size())) + " " +
		info.ModTime().Format(time.DateTime) + " " + marked(info.Name(), info.IsDir())
}

// FormatDirEntry writes an entry's type and name, as in "d subdir/".
func FormatDirEntry(dir DirEntry) string {
	return dir.Type().typeLetters() + " " + marked(dir.Name(), dir.IsDir())
}

func marked(name string, isDir bool) string {
	if isDir {
		return name + "/"
	}
	return name
}

// FileInfoToDirEntry presents info as an entry; nil stays nil.
func FileInfoToDirEntry(info FileInfo) DirEntry {
	if info == nil {
		return nil
	}
	return dirInfo{info}
}

type dirInfo struct{ info FileInfo }

func (d dirInfo) Name() string            { return d.info.Name() }
func (d dirInfo) IsDir() bool             { return d.info.IsDir() }
func (d dirInfo) Type() FileMode          { return d.info.Mode().Type() }
func (d dirInfo) Info() (FileInfo, error) { return d.info, nil }
func (d dirInfo) String() string          { return FormatDirEntry(d) }
