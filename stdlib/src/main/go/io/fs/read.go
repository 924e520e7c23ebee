package fs

import (
	"cmp"
	"errors"
	"io"
	"slices"
)

// Each function here leaves the work to the file system if it offers to do it, and else uses Open.

type StatFS interface {
	FS
	Stat(name string) (FileInfo, error)
}

type ReadFileFS interface {
	FS
	ReadFile(name string) ([]byte, error)
}

type ReadDirFS interface {
	FS
	ReadDir(name string) ([]DirEntry, error)
}

type ReadLinkFS interface {
	FS
	ReadLink(name string) (string, error)
	Lstat(name string) (FileInfo, error)
}

func Stat(fsys FS, name string) (FileInfo, error) {
	if able, ok := fsys.(StatFS); ok {
		return able.Stat(name)
	}
	return withFile(fsys, name, File.Stat)
}

func Lstat(fsys FS, name string) (FileInfo, error) {
	if able, ok := fsys.(ReadLinkFS); ok {
		return able.Lstat(name)
	}
	return Stat(fsys, name)
}

func ReadLink(fsys FS, name string) (string, error) {
	if able, ok := fsys.(ReadLinkFS); ok {
		return able.ReadLink(name)
	}
	return "", &PathError{"readlink", name, ErrInvalid}
}

func ReadFile(fsys FS, name string) ([]byte, error) {
	if able, ok := fsys.(ReadFileFS); ok {
		return able.ReadFile(name)
	}
	return withFile(fsys, name, func(f File) ([]byte, error) { return io.ReadAll(f) })
}

// ReadDir lists a directory, sorted by name.
func ReadDir(fsys FS, name string) ([]DirEntry, error) {
	if able, ok := fsys.(ReadDirFS); ok {
		return able.ReadDir(name)
	}
	entries, err := withFile(fsys, name, func(f File) ([]DirEntry, error) {
		if dir, ok := f.(ReadDirFile); ok {
			return dir.ReadDir(-1)
		}
		return nil, &PathError{"readdir", name, errors.New("not implemented")}
	})
	slices.SortFunc(entries, byName)
	return entries, err
}

func byName(a, b DirEntry) int { return cmp.Compare(a.Name(), b.Name()) }

// withFile keeps a file open for the time of one use.
func withFile[T any](fsys FS, name string, use func(File) (T, error)) (result T, err error) {
	var f File
	if f, err = fsys.Open(name); err == nil {
		defer f.Close()
		result, err = use(f)
	}
	return result, err
}
