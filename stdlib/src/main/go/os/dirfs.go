package os

import (
	"errors"
	"internal/plain"
	"internal/posix"
	"io"
	"io/fs"
	"path"
)

// DirFS presents the tree under dir as a file system. Links may still lead out of it.
func DirFS(dir string) fs.FS { return dirFS(dir) }

type dirFS string

func (dir dirFS) Open(name string) (fs.File, error) {
	f, err := inDir(dir, "open", name, Open)
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (dir dirFS) ReadFile(name string) ([]byte, error) { return inDir(dir, "readfile", name, ReadFile) }
func (dir dirFS) ReadDir(name string) ([]DirEntry, error) {
	return inDir(dir, "readdir", name, ReadDir)
}
func (dir dirFS) Stat(name string) (FileInfo, error)   { return inDir(dir, "stat", name, Stat) }
func (dir dirFS) Lstat(name string) (FileInfo, error)  { return inDir(dir, "lstat", name, Lstat) }
func (dir dirFS) ReadLink(name string) (string, error) { return inDir(dir, "readlink", name, Readlink) }

// inDir applies an operation to a name under dir. An error names the file as the caller did.
func inDir[T any](dir dirFS, op, name string, operation func(string) (T, error)) (result T, err error) {
	if dir == "" {
		return result, pathError(op, name, errors.New("os: DirFS with empty root"))
	}
	if !fs.ValidPath(name) || plain.Index(name, 0) >= 0 || posix.OnWindows() && !posix.IsPlain(name) {
		return result, pathError(op, name, ErrInvalid)
	}
	result, err = operation(plain.TrimRight(string(dir), '/') + "/" + name)
	if failure, ok := err.(*PathError); ok {
		failure.Path = name
	}
	return result, err
}

// CopyFS copies a tree into dir, and fails rather than overwrite a file.
func CopyFS(dir string, fsys fs.FS) error {
	return fs.WalkDir(fsys, ".", func(name string, entry DirEntry, err error) error {
		if err != nil {
			return err
		}
		if !fs.ValidPath(name) || posix.OnWindows() && !posix.IsPlain(name) {
			return pathError("CopyFS", name, ErrInvalid)
		}
		to := path.Join(dir, name)
		switch entry.Type() {
		case 0:
			return copyFile(to, fsys, name)
		case ModeDir:
			return MkdirAll(to, 0o777)
		case ModeSymlink:
			target, err := fs.ReadLink(fsys, name)
			if err != nil {
				return err
			}
			return Symlink(target, to)
		}
		return pathError("CopyFS", name, ErrInvalid)
	})
}

func copyFile(to string, fsys fs.FS, name string) error {
	source, err := fsys.Open(name)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return err
	}
	target, err := OpenFile(to, O_WRONLY|O_CREATE|O_EXCL, 0o666|info.Mode()&0o111)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return target.closeAfter(pathError("Copy", to, err))
}
