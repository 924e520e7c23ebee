// Package embed reads the files that a //go:embed directive has put in the program.
package embed

import (
	"errors"
	"internal/embedded"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// An FS is a tree of files that cannot change. Its zero value is empty.
type FS embedded.Files

// An entry is a file, or a directory, which exists for as long as it has files under it.
type entry struct {
	name, content string
	isDir         bool
}

func (e *entry) Name() string               { return path.Base(e.name) }
func (e *entry) Size() int64                { return int64(len(e.content)) }
func (e *entry) ModTime() time.Time         { return time.Time{} }
func (e *entry) IsDir() bool                { return e.isDir }
func (e *entry) Sys() any                   { return nil }
func (e *entry) Type() fs.FileMode          { return e.Mode().Type() }
func (e *entry) Info() (fs.FileInfo, error) { return e, nil }
func (e *entry) String() string             { return fs.FormatFileInfo(e) }

func (e *entry) Mode() fs.FileMode {
	if e.isDir {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

func (f FS) Open(name string) (fs.File, error) {
	if fs.ValidPath(name) {
		for candidate, content := range embedded.Files(f).From(name) {
			if candidate != name {
				break
			}
			return &file{info: &entry{name, content, false}}, nil
		}
		if children := f.list(name); children != nil || name == "." {
			return &directory{&entry{name: name, isDir: true}, children}, nil
		}
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// list returns what is directly in a directory, sorted by name.
func (f FS) list(dir string) (children []fs.DirEntry) {
	prefix := strings.TrimPrefix(dir+"/", "./")
	for name, content := range embedded.Files(f).From(prefix) {
		below, isUnder := strings.CutPrefix(name, prefix)
		if !isUnder {
			break
		}
		child, _, isDir := strings.Cut(below, "/")
		if isDir {
			content = ""
		}
		children = append(children, &entry{prefix + child, content, isDir})
	}
	slices.SortFunc(children, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(children, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() })
}

func (f FS) ReadDir(name string) ([]fs.DirEntry, error) {
	opened, err := f.Open(name)
	if dir, ok := opened.(*directory); ok {
		return dir.ReadDir(-1)
	} else if err == nil {
		err = &fs.PathError{Op: "read", Path: name, Err: errors.New("not a directory")}
	}
	return nil, err
}

func (f FS) ReadFile(name string) ([]byte, error) {
	opened, err := f.Open(name)
	if plain, ok := opened.(*file); ok {
		return []byte(plain.info.content), nil
	} else if err == nil {
		_, err = opened.Read(nil)
	}
	return nil, err
}

type file struct {
	info   *entry
	offset int64
}

func (f *file) Read(p []byte) (int, error) {
	if f.offset == f.info.Size() {
		return 0, io.EOF
	}
	n := copy(p, f.info.content[f.offset:])
	f.offset += int64(n)
	return n, nil
}

func (f *file) ReadAt(p []byte, offset int64) (n int, err error) {
	if err = f.check("read", offset); err == nil {
		if n = copy(p, f.info.content[offset:]); n < len(p) {
			err = io.EOF
		}
	}
	return n, err
}

func (f *file) Seek(offset int64, whence int) (int64, error) {
	if whence == io.SeekCurrent {
		offset += f.offset
	} else if whence == io.SeekEnd {
		offset += f.info.Size()
	}
	if err := f.check("seek", offset); err != nil {
		return 0, err
	}
	f.offset = offset
	return offset, nil
}

// check refuses an offset outside the file, where one of package os would have a hole.
func (f *file) check(op string, offset int64) error {
	if uint64(offset) > uint64(f.info.Size()) {
		return &fs.PathError{Op: op, Path: f.info.name, Err: fs.ErrInvalid}
	}
	return nil
}

func (f *file) Close() error               { return nil }
func (f *file) Stat() (fs.FileInfo, error) { return f.info, nil }

type directory struct {
	info     *entry
	unlisted []fs.DirEntry
}

func (d *directory) Close() error               { return nil }
func (d *directory) Stat() (fs.FileInfo, error) { return d.info, nil }

func (d *directory) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: d.info.name, Err: errors.New("is a directory")}
}

func (d *directory) ReadDir(count int) (entries []fs.DirEntry, err error) {
	if count > 0 && len(d.unlisted) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(d.unlisted) {
		count = len(d.unlisted)
	}
	entries, d.unlisted = d.unlisted[:count:count], d.unlisted[count:]
	return entries, nil
}
