package filepath

import (
	"errors"
	"internal/posix"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"
)

var (
	ErrBadPattern = errors.New("syntax error in pattern")

	SkipDir error = fs.SkipDir
	SkipAll error = fs.SkipAll
)

// A WalkFunc is called once for each file. For a directory, err says if it cannot be listed.
type WalkFunc func(path string, info fs.FileInfo, err error) error

// host lends the files of package os, under any names, to the algorithms of package io/fs.
type host struct{}

func (host) Open(name string) (fs.File, error)          { return os.Open(name) }
func (host) Stat(name string) (fs.FileInfo, error)      { return os.Lstat(name) }
func (host) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

// WalkDir visits the tree at root in lexical order, and follows no link.
func WalkDir(root string, fn fs.WalkDirFunc) error { return fs.WalkDir(host{}, root, fn) }

// Walk is WalkDir with a full description of each file. It lists a directory before visiting it.
func Walk(root string, fn WalkFunc) error {
	if verdict := walk(root, fn); verdict != SkipDir && verdict != SkipAll {
		return verdict
	}
	return nil
}

// walk returns SkipDir only to have the rest of the enclosing directory skipped.
func walk(name string, fn WalkFunc) error {
	info, err := os.Lstat(name)
	if err == nil && !info.IsDir() {
		return fn(name, info, nil)
	}
	var children []fs.DirEntry
	if err == nil {
		children, err = os.ReadDir(name)
	}
	verdict := fn(name, info, err)
	for i := 0; i < len(children) && err == nil && verdict == nil; i++ {
		verdict = walk(Join(name, children[i].Name()), fn)
	}
	if verdict == SkipDir {
		return nil
	}
	return verdict
}

func Match(pattern, name string) (matched bool, err error) {
	if matched, err = path.Match(pattern, name); err != nil {
		err = ErrBadPattern
	}
	return matched, err
}

// Glob lists the files that fit a pattern of Match, passing over what cannot be read.
func Glob(pattern string) (matches []string, err error) {
	if matches, err = fs.Glob(host{}, pattern); err != nil {
		err = ErrBadPattern
	}
	return matches, err
}

// EvalSymlinks returns a clean name for the same file, with no link in it.
func EvalSymlinks(name string) (string, error) {
	const mostLinks = 255
	resolved, links := "", 0
	for rest := name; rest != ""; {
		if posix.OnWindows() {
			var volume string
			if volume, rest = cutVolume(rest); volume != "" {
				resolved, rest = volume+"/", "./"+rest
			}
		}
		if rest[0] == '/' {
			resolved = "/"
		}
		element, after, more := strings.Cut(strings.TrimLeft(rest, "/"), "/")
		rest = strings.TrimLeft(after, "/")
		next := Join(resolved, element)
		info, err := os.Lstat(next)
		if err != nil {
			return "", err
		}
		if info.Mode().Type() != fs.ModeSymlink {
			if more && !info.IsDir() {
				return "", syscall.ENOTDIR
			}
			resolved = next
			continue
		}
		if links++; links > mostLinks {
			return "", errors.New("EvalSymlinks: too many links")
		}
		target, err := os.Readlink(next)
		if err != nil {
			return "", err
		}
		if more {
			target += "/"
		}
		rest = target + rest
	}
	return Clean(resolved), nil
}
