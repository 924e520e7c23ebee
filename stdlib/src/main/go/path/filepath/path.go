// Package filepath handles the names of files, which are separated by slashes as in package path.
package filepath

import (
	"errors"
	"internal/posix"
	"io/fs"
	"os"
	"path"
	"strings"
)

const (
	Separator     = os.PathSeparator
	ListSeparator = os.PathListSeparator
)

func FromSlash(name string) string    { return ToSlash(name) }
func HasPrefix(p, prefix string) bool { return strings.HasPrefix(p, prefix) }
func IsAbs(name string) bool          { return path.IsAbs(name) || posix.OnWindows() && posix.IsAbs(name) }

func Base(name string) string {
	if posix.OnWindows() {
		_, name = cutVolume(name)
	}
	return path.Base(name)
}

func Clean(name string) string {
	if posix.OnWindows() {
		return cleanOnWindows(name)
	}
	return path.Clean(name)
}

func Dir(name string) string {
	if posix.OnWindows() {
		dir, _ := splitOnWindows(name)
		return cleanOnWindows(dir)
	}
	return path.Dir(name)
}

func Ext(name string) string {
	if posix.OnWindows() {
		name = posix.Slashed(name)
	}
	return path.Ext(name)
}

func Join(elem ...string) string {
	if posix.OnWindows() {
		return joinOnWindows(elem)
	}
	return path.Join(elem...)
}

func Split(name string) (dir, file string) {
	if posix.OnWindows() {
		return splitOnWindows(name)
	}
	return path.Split(name)
}

func ToSlash(name string) string {
	if posix.OnWindows() {
		return posix.Slashed(name)
	}
	return name
}

func VolumeName(name string) (volume string) {
	if posix.OnWindows() {
		volume, _ = cutVolume(name)
	}
	return volume
}

// SplitList splits a list such as $PATH.
func SplitList(list string) []string {
	if list == "" {
		return []string{}
	} else if posix.OnWindows() {
		return posix.SplitList(list)
	}
	return strings.Split(list, string(ListSeparator))
}

// IsLocal reports whether name, by its text alone, stays within the directory that it starts from.
func IsLocal(name string) bool {
	if posix.OnWindows() && !posix.IsPlain(posix.Slashed(name)) {
		return false
	}
	return name != "" && !IsAbs(name) && !strings.HasPrefix(Clean(name)+"/", "../")
}

// Localize turns a path of package io/fs into the name of a file.
func Localize(name string) (string, error) {
	if !fs.ValidPath(name) || strings.Contains(name, "\x00") || posix.OnWindows() && !posix.IsPlain(name) {
		return "", errors.New("invalid path")
	}
	return name, nil
}

func Abs(name string) (string, error) {
	if IsAbs(name) {
		return Clean(name), nil
	}
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	return Join(dir, name), nil
}

// Rel returns the way from basePath to targPath, by their text alone.
func Rel(basePath, targPath string) (string, error) {
	from, to := elements(basePath), elements(targPath)
	for len(from) > 0 && len(to) > 0 && (from[0] == to[0] || posix.OnWindows() && strings.EqualFold(from[0], to[0])) {
		from, to = from[1:], to[1:]
	}
	otherVolume := posix.OnWindows() && !strings.EqualFold(VolumeName(basePath), VolumeName(targPath))
	if otherVolume || IsAbs(basePath) != IsAbs(targPath) || len(from) > 0 && from[0] == ".." {
		return "", errors.New("Rel: can't make " + targPath + " relative to " + basePath)
	}
	return Clean(strings.Repeat("../", len(from)) + strings.Join(to, "/")), nil
}

func elements(name string) []string {
	if name = strings.TrimPrefix(Clean(name), "/"); name == "" || name == "." {
		return nil
	}
	return strings.Split(name, "/")
}
