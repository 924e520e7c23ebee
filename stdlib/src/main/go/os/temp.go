package os

import (
	"errors"
	"internal/plain"
	"internal/posix"
)

func TempDir() string {
	if dir := Getenv("TMPDIR"); dir != "" {
		return dir
	}
	return "/tmp"
}

// CreateTemp opens a new file, named as pattern with a random number for its last * or at its end.
func CreateTemp(dir, pattern string) (f *File, err error) {
	err = claimName("createtemp", dir, pattern, func(name string) (err error) {
		f, err = OpenFile(name, O_RDWR|O_CREATE|O_EXCL, 0o600)
		return err
	})
	return f, err
}

// MkdirTemp makes a new directory, named as by CreateTemp.
func MkdirTemp(dir, pattern string) (made string, err error) {
	err = claimName("mkdirtemp", dir, pattern, func(name string) error {
		made = name
		return Mkdir(name, 0o700)
	})
	if err == nil {
		return made, nil
	}
	if dir != "" && IsNotExist(err) {
		if _, missing := Stat(dir); missing != nil {
			err = missing
		}
	}
	return "", err
}

// claimName calls create with random names until one is free.
func claimName(op, dir, pattern string, create func(name string) error) error {
	if plain.Index(pattern, '/') >= 0 || posix.OnWindows() && plain.Index(pattern, '\\') >= 0 {
		return pathError(op, pattern, errors.New("pattern contains path separator"))
	}
	if dir == "" {
		dir = TempDir()
	}
	if dir[len(dir)-1] != '/' {
		dir += "/"
	}
	prefix, suffix := dir+pattern, ""
	if star := plain.LastIndex(pattern, '*'); star >= 0 {
		prefix, suffix = dir+pattern[:star], pattern[star+1:]
	}
	for range 10_000 {
		if err := create(prefix + plain.Itoa(int(posix.Random()>>32)) + suffix); !IsExist(err) {
			return err
		}
	}
	return pathError(op, prefix+"*"+suffix, ErrExist)
}
