package syscall

import "internal/posix"

// A Signal is the number of a signal.
type Signal int

const (
	SIGHUP Signal = iota + 1
	SIGINT
	SIGQUIT
	SIGILL
	SIGTRAP
	SIGABRT
	SIGBUS
	SIGFPE
	SIGKILL
	SIGUSR1
	SIGSEGV
	SIGUSR2
	SIGPIPE
	SIGALRM
	SIGTERM
	SIGSTKFLT
	SIGCHLD
	SIGCONT
	SIGSTOP
	SIGTSTP
	SIGTTIN
	SIGTTOU
	SIGURG
	SIGXCPU
	SIGXFSZ
	SIGVTALRM
	SIGPROF
	SIGWINCH
	SIGIO
	SIGPWR
	SIGSYS

	SIGIOT  = SIGABRT
	SIGCLD  = SIGCHLD
	SIGPOLL = SIGIO
)

// signalTexts describes each signal from 1 up.
const signalTexts = "hangup|interrupt|quit|illegal instruction|trace/breakpoint trap|aborted|bus error|" +
	"floating point exception|killed|user defined signal 1|segmentation fault|user defined signal 2|" +
	"broken pipe|alarm clock|terminated|stack fault|child exited|continued|stopped (signal)|stopped|" +
	"stopped (tty input)|stopped (tty output)|urgent I/O condition|CPU time limit exceeded|" +
	"file size limit exceeded|virtual timer expired|profiling timer expired|window changed|I/O possible|" +
	"power failure|bad system call|"

func (s Signal) Signal()        {}
func (s Signal) String() string { return describe(signalTexts, int(s), "signal ") }

// Kill sends a signal to a process, or to a process group if pid is negative.
func Kill(pid int, sig Signal) error { return errorOf(posix.Kill(pid, int(sig))) }
