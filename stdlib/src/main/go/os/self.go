package os

import (
	"internal/posix"
	"path"
	"syscall"
)

// Args holds the program's name and its arguments.
var Args = posix.Args()

// startDir and program are kept apart from what the program may change.
var startDir, program = posix.StartDirectory(), posix.Binary()

// Exit ends the program at once, without running deferred calls.
func Exit(code int) {
	if posix.BeforeExit != nil {
		posix.BeforeExit(code)
	}
	posix.Exit(code)
}

func Getegid() int     { return syscall.Getegid() }
func Geteuid() int     { return syscall.Geteuid() }
func Getgid() int      { return syscall.Getgid() }
func Getpagesize() int { return syscall.Getpagesize() }
func Getpid() int      { return syscall.Getpid() }
func Getppid() int     { return syscall.Getppid() }
func Getuid() int      { return syscall.Getuid() }

// Executable returns the absolute path of the script that stands for the program's binary.
func Executable() (string, error) {
	if path.IsAbs(program) || posix.OnWindows() && posix.IsAbs(program) {
		return program, nil
	}
	return path.Join(startDir, program), nil
}

func Hostname() (name string, err error) {
	const fieldSize = 65 // of the six in a struct utsname, of which the name is the second
	names := make([]byte, 6*fieldSize)
	if result := posix.Call(posix.SYS_UNAME, names); result < 0 {
		return "", NewSyscallError("gethostname", syscall.Errno(-result))
	}
	return posix.Text(names[fieldSize:]), nil
}
