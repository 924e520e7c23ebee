package os

import (
	"errors"
	"internal/plain"
	"path"
	"syscall"
)

func Getenv(key string) string {
	value, _ := syscall.Getenv(key)
	return value
}

func LookupEnv(key string) (string, bool) { return syscall.Getenv(key) }
func Setenv(key, value string) error      { return NewSyscallError("setenv", syscall.Setenv(key, value)) }
func Unsetenv(key string) error           { return syscall.Unsetenv(key) }
func Clearenv()                           { syscall.Clearenv() }
func Environ() []string                   { return syscall.Environ() }
func ExpandEnv(s string) string           { return Expand(s, Getenv) }

// Expand replaces each $name and ${name} in s.
func Expand(s string, mapping func(string) string) string {
	var out []byte
	for {
		before, after, found := plain.Cut(s, '$')
		if out = append(out, before...); !found {
			return string(out)
		}
		var name string
		if name, s = cutVariable(after); name != "" {
			out = append(out, mapping(name)...)
		} else if len(s) == len(after) {
			out = append(out, '$')
		}
	}
}

// cutVariable takes the name from the text after a dollar sign. Malformed braces are dropped.
func cutVariable(s string) (name, rest string) {
	if plain.HasPrefix(s, "{") {
		if name, rest, closed := plain.Cut(s[1:], '}'); closed {
			return name, rest
		}
		return "", s[1:]
	}
	if s != "" && plain.Index("*#$@!?-0123456789", s[0]) >= 0 {
		return s[:1], s[1:]
	}
	end := 0
	for end < len(s) && (s[end] == '_' || plain.IsDigit(s[end]) || 'a' <= s[end]|0x20 && s[end]|0x20 <= 'z') {
		end++
	}
	return s[:end], s[end:]
}

func UserHomeDir() (string, error) {
	if home := Getenv("HOME"); home != "" {
		return home, nil
	}
	return "", errors.New("$HOME is not defined")
}

func UserCacheDir() (string, error)  { return userDir("XDG_CACHE_HOME", "/.cache") }
func UserConfigDir() (string, error) { return userDir("XDG_CONFIG_HOME", "/.config") }

func userDir(variable, underHome string) (string, error) {
	switch dir, home := Getenv(variable), Getenv("HOME"); {
	case path.IsAbs(dir):
		return dir, nil
	case dir != "":
		return "", errors.New("path in $" + variable + " is relative")
	case home != "":
		return home + underHome, nil
	}
	return "", errors.New("neither $" + variable + " nor $HOME are defined")
}
