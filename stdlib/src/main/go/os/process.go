package os

import (
	"errors"
	"internal/endian"
	"internal/plain"
	"internal/posix"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"
)

type Signal interface {
	String() string
	Signal()
}

var (
	Interrupt Signal = syscall.SIGINT
	Kill      Signal = syscall.SIGKILL

	ErrProcessDone = errors.New("os: process already finished")
)

// ProcAttr says how a child is to start.
type ProcAttr struct {
	Dir   string
	Env   []string // nil for this program's
	Files []*File  // the child's descriptors, from 0 up; nil for one that is closed
	Sys   *syscall.SysProcAttr
}

// A Process is a child, or any process that FindProcess was asked for.
type Process struct {
	Pid  int
	done atomic.Bool // once it is, Pid may be another's
}

// FindProcess always succeeds: signal 0 tells whether the process exists.
func FindProcess(pid int) (*Process, error) { return &Process{Pid: pid}, nil }

func StartProcess(name string, argv []string, attr *ProcAttr) (*Process, error) {
	if attr.Dir != "" {
		if _, err := Stat(attr.Dir); err != nil {
			return nil, pathError("chdir", attr.Dir, cause(err))
		}
	}
	env := attr.Env
	if env == nil {
		env = Environ()
	}
	files := make([]posix.Descriptor, len(attr.Files))
	for i, f := range attr.Files {
		files[i] = f.handle()
	}
	group := -1
	if attr.Sys != nil && attr.Sys.Setpgid {
		group = attr.Sys.Pgid
	}
	pid := posix.Spawn(name, argv, env, attr.Dir, files, group, attr.Sys != nil && attr.Sys.Setsid)
	runtime.KeepAlive(attr)
	if pid < 0 {
		return nil, pathError("fork/exec", name, syscall.Errno(-pid))
	}
	return &Process{Pid: pid}, nil
}

func (p *Process) Kill() error { return p.Signal(Kill) }

func (p *Process) Release() error {
	p.Pid = -1
	return nil
}

func (p *Process) Signal(sig Signal) error {
	number, known := sig.(syscall.Signal)
	switch {
	case p.Pid == -1:
		return errors.New("os: process already released")
	case p.Pid <= 0:
		return errors.New("os: process not initialized")
	case p.done.Load():
		return ErrProcessDone
	case !known:
		return errors.New("os: unsupported signal type")
	}
	if err := syscall.Kill(p.Pid, number); err != syscall.ESRCH {
		return err
	}
	return ErrProcessDone
}

// Wait waits for a child to end. It holds a thread meanwhile.
func (p *Process) Wait() (*ProcessState, error) {
	status, usage := make([]byte, 4), make([]byte, 144)
	if p.Pid <= 0 {
		return nil, syscall.EINVAL
	} else if result := posix.Call(posix.SYS_WAIT4, p.Pid, status, 0, usage); result < 0 {
		return nil, NewSyscallError("waitid", syscall.Errno(-result))
	}
	p.done.Store(true)
	return &ProcessState{p.Pid, syscall.WaitStatus(endian.Little(status, 4)), micros(usage), micros(usage[16:])}, nil
}

// micros reads a struct timeval.
func micros(b []byte) int64 { return int64(endian.Little(b, 8)*1e6 + endian.Little(b[8:], 8)) }

// A ProcessState says how a child ended.
type ProcessState struct {
	pid                      int
	status                   syscall.WaitStatus
	userMicros, systemMicros int64
}

func (p *ProcessState) Pid() int      { return p.pid }
func (p *ProcessState) Exited() bool  { return p.status.Exited() }
func (p *ProcessState) Success() bool { return p.status.ExitStatus() == 0 }
func (p *ProcessState) Sys() any      { return p.status }
func (p *ProcessState) UserTime() time.Duration {
	return time.Duration(posix.Usage(p.userMicros)) * time.Microsecond
}
func (p *ProcessState) SystemTime() time.Duration {
	return time.Duration(posix.Usage(p.systemMicros)) * time.Microsecond
}

// ExitCode is -1 if the child has not ended, or was killed.
func (p *ProcessState) ExitCode() int {
	if p == nil {
		return -1
	}
	return p.status.ExitStatus()
}

func (p *ProcessState) String() string {
	switch {
	case p == nil:
		return "<nil>"
	case p.status.Exited():
		return "exit status " + plain.Itoa(p.ExitCode())
	case p.status.CoreDump():
		return "signal: " + p.status.Signal().String() + " (core dumped)"
	}
	return "signal: " + p.status.Signal().String()
}
