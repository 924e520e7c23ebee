package fs

import (
	"internal/plain"
	"path"
)

type SubFS interface {
	FS
	Sub(dir string) (FS, error)
}

// Sub returns the part of fsys that lies under dir.
func Sub(fsys FS, dir string) (FS, error) {
	if !ValidPath(dir) {
		return nil, &PathError{"sub", dir, ErrInvalid}
	}
	if dir == "." {
		return fsys, nil
	}
	if able, ok := fsys.(SubFS); ok {
		return able.Sub(dir)
	}
	return &subFS{fsys, dir}, nil
}

type subFS struct {
	outer FS
	dir   string
}

// inOuter runs an operation on the outer file system, keeping the outer name out of its error.
func inOuter[T any](s *subFS, op, name string, operation func(FS, string) (T, error)) (result T, err error) {
	if !ValidPath(name) {
		return result, &PathError{op, name, ErrInvalid}
	}
	result, err = operation(s.outer, path.Join(s.dir, name))
	if failure, ok := err.(*PathError); ok {
		if failure.Path == s.dir {
			failure.Path = "."
		} else if plain.HasPrefix(failure.Path, s.dir+"/") {
			failure.Path = failure.Path[len(s.dir)+1:]
		}
	}
	return result, err
}

func (s *subFS) Open(name string) (File, error)          { return inOuter(s, "open", name, FS.Open) }
func (s *subFS) ReadDir(name string) ([]DirEntry, error) { return inOuter(s, "read", name, ReadDir) }
func (s *subFS) ReadFile(name string) ([]byte, error)    { return inOuter(s, "read", name, ReadFile) }
func (s *subFS) ReadLink(name string) (string, error)    { return inOuter(s, "readlink", name, ReadLink) }
func (s *subFS) Lstat(name string) (FileInfo, error)     { return inOuter(s, "lstat", name, Lstat) }
func (s *subFS) Sub(dir string) (FS, error)              { return inOuter(s, "sub", dir, Sub) }
