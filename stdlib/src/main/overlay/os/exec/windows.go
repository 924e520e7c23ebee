package exec

import (
	"internal/posix"
	"path/filepath"
)

// LookPath knows that on Windows a program's file has an extension, which its name may lack.
func LookPath(file string) (found string, err error) {
	if !posix.OnWindows() {
		return lookPath(file)
	}
	for _, name := range posix.ProgramNames(filepath.ToSlash(file)) {
		if found, err = lookPath(name); found != "" {
			return found, err
		}
	}
	return "", &Error{file, err.(*Error).Err}
}
