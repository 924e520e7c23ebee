package syscall

import "internal/posix"

func Exit(code int)    { posix.Exit(code) }
func Getegid() int     { return identity(posix.SYS_GETEGID) }
func Geteuid() int     { return identity(posix.SYS_GETEUID) }
func Getgid() int      { return identity(posix.SYS_GETGID) }
func Getpagesize() int { return 4096 }
func Getpid() int      { return posix.Getpid() }
func Getppid() int     { return identity(posix.SYS_GETPPID) }
func Getuid() int      { return identity(posix.SYS_GETUID) }

// identity is -1 for a program that may not ask.
func identity(call int) int { return max(posix.Call(call), -1) }

// SysProcAttr places a child in a new session or in a process group.
type SysProcAttr struct {
	Setsid  bool
	Setpgid bool
	Pgid    int // with Setpgid: the group to join, or 0 for a new one
}

// A WaitStatus says how a child ended.
type WaitStatus uint32

func (w WaitStatus) Exited() bool    { return w&0x7f == 0 }
func (w WaitStatus) Stopped() bool   { return w&0xff == 0x7f }
func (w WaitStatus) Continued() bool { return w == 0xffff }
func (w WaitStatus) Signaled() bool  { return !w.Exited() && w&0x7f != 0x7f }
func (w WaitStatus) CoreDump() bool  { return w.Signaled() && w&0x80 != 0 }

// ExitStatus is -1 unless the child exited.
func (w WaitStatus) ExitStatus() int {
	if w.Exited() {
		return int(w >> 8 & 0xff)
	}
	return -1
}

// Signal is -1 unless a signal killed the child.
func (w WaitStatus) Signal() Signal {
	if w.Signaled() {
		return Signal(w & 0x7f)
	}
	return -1
}
