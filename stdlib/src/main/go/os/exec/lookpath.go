package exec

import (
	"errors"
	"internal/posix"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

var (
	ErrNotFound = errors.New("executable file not found in $PATH")
	ErrDot      = errors.New("cannot run executable found relative to current directory")
)

// An Error says why a name leads to no program.
type Error struct {
	Name string
	Err  error
}

func (e *Error) Error() string { return "exec: " + strconv.Quote(e.Name) + ": " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// LookPath finds a program in $PATH, unless its name has a slash.
func LookPath(file string) (string, error) {
	if posix.OnWindows() {
		if names := posix.ProgramNames(posix.Slashed(file)); names[0] != file {
			return lookForAny(file, names)
		}
	}
	if strings.Contains(file, "/") {
		if err := checkExecutable(file); err != nil {
			return "", &Error{file, err}
		}
		return file, nil
	}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		switch found := filepath.Join(dir, file); {
		case file == "" || checkExecutable(found) != nil:
		case filepath.IsAbs(found):
			return found, nil
		default:
			return found, &Error{file, ErrDot}
		}
	}
	return "", &Error{file, ErrNotFound}
}

// lookForAny is for Windows, where a program's file has an extension that its name may lack.
func lookForAny(file string, names []string) (found string, err error) {
	for _, name := range names {
		if found, err = LookPath(name); found != "" {
			return found, err
		}
	}
	return "", &Error{file, err.(*Error).Err}
}

func checkExecutable(file string) error {
	const mayExecute = 1
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return syscall.EISDIR
	}
	return syscall.Access(file, mayExecute)
}
