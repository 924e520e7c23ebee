package os

import (
	"internal/filepathlite"
	"internal/poll"
	"internal/posix"
	"syscall"
	"time"
)

// Go asks the system about these. A program that only prints must make no system call, since the
// first loads JNA.
var (
	Stdin  = standardStream(0, "/dev/stdin")
	Stdout = standardStream(1, "/dev/stdout")
	Stderr = standardStream(2, "/dev/stderr")
)

func standardStream(fd int, name string) *File {
	f := &file{pfd: poll.FD{Sysfd: fd, IsStream: true, ZeroReadIsEOF: true}, name: name, stdoutOrErr: fd > 0}
	f.pfd.Init("file", false)
	return &File{f}
}

func runtime_args() []string { return posix.Args() }
func runtime_rand() uint64   { return posix.Random() }
func sigpipe()               { posix.BrokenStream() }

func runtime_beforeExit(exitCode int) {
	if posix.BeforeExit != nil {
		posix.BeforeExit(exitCode)
	}
}

func (p *ProcessState) userTime() time.Duration   { return timeUsed(p.rusage.Utime) }
func (p *ProcessState) systemTime() time.Duration { return timeUsed(p.rusage.Stime) }

func timeUsed(t syscall.Timeval) time.Duration { return time.Duration(posix.Usage(t.Nano())) }

func (p *ProcessState) sysUsage() any {
	if p.rusage != nil {
		posix.Usage(p.rusage.Maxrss)
	}
	return p.rusage
}

// executable is the script that stands for the program's binary. The process's own is the JVM's.
func executable() (string, error) {
	program := posix.Binary()
	if filepathlite.IsAbs(program) {
		return program, nil
	}
	return filepathlite.Clean(posix.StartDirectory() + "/" + program), nil
}
