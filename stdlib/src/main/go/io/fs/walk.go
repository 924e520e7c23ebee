package fs

import (
	"errors"
	"internal/plain"
	"path"
)

var (
	SkipDir = errors.New("skip this directory")
	SkipAll = errors.New("skip everything and stop the walk")
)

// A WalkDirFunc is called for each file, and a second time for a directory that cannot be listed.
type WalkDirFunc func(path string, d DirEntry, err error) error

// WalkDir visits the tree at root in lexical order, following no link but root itself.
func WalkDir(fsys FS, root string, fn WalkDirFunc) error {
	info, err := Stat(fsys, root)
	if err == nil {
		err = visit(fsys, root, dirInfo{info}, fn)
	} else {
		err = fn(root, nil, err)
	}
	if err == SkipDir || err == SkipAll {
		return nil
	}
	return err
}

// visit returns SkipDir only to have the rest of the enclosing directory skipped.
func visit(fsys FS, name string, entry DirEntry, fn WalkDirFunc) error {
	verdict := fn(name, entry, nil)
	if !entry.IsDir() {
		return verdict
	}
	var children []DirEntry
	if verdict == nil {
		if children, verdict = ReadDir(fsys, name); verdict != nil {
			verdict = fn(name, entry, verdict)
		}
	}
	for i := 0; i < len(children) && verdict == nil; i++ {
		verdict = visit(fsys, path.Join(name, children[i].Name()), children[i], fn)
	}
	if verdict == SkipDir {
		return nil
	}
	return verdict
}

type GlobFS interface {
	FS
	Glob(pattern string) ([]string, error)
}

// Glob lists the names that fit a pattern of path.Match, passing over what cannot be read.
func Glob(fsys FS, pattern string) (matches []string, err error) {
	if able, ok := fsys.(GlobFS); ok {
		return able.Glob(pattern)
	}
	if _, err := path.Match(pattern, ""); err != nil {
		return nil, err
	}
	special := -1
	for i := len(pattern) - 1; i >= 0; i-- {
		if plain.Index(`*?[\`, pattern[i]) >= 0 {
			special = i
		}
	}
	if special < 0 {
		if _, err := Stat(fsys, pattern); err != nil {
			return nil, nil
		}
		return []string{pattern}, nil
	}
	// Start from the directory named by the plain elements, and widen by one element at a time.
	start, _ := path.Split(pattern[:special])
	matches = []string{"."}
	if start != "" {
		matches[0] = start[:max(1, len(start)-1)]
	}
	for rest, more := pattern[len(start):], true; more; {
		var element string
		element, rest, more = plain.Cut(rest, '/')
		dirs := matches
		matches = nil
		for _, dir := range dirs {
			entries, _ := ReadDir(fsys, dir)
			for _, entry := range entries {
				if fits, err := path.Match(element, entry.Name()); err != nil {
					return nil, err
				} else if fits {
					matches = append(matches, path.Join(dir, entry.Name()))
				}
			}
		}
	}
	return matches, nil
}
