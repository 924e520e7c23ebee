package posix

//gmpgo:natives os.ProcessNatives

// Spawn starts a child and returns its id. Its descriptor i is files[i], or closed for nil.
// It joins the process group given, unless that is negative; zero makes a new one.
func Spawn(path string, argv, env []string, dir string, files []Descriptor, group int, newSession bool) int

// Usage passes on a figure of a child's. One below zero is unknown, and the user is told so.
func Usage(figure int64) int64 {
	if figure < 0 {
		warnOfUsage()
	}
	return max(figure, 0)
}

func warnOfUsage()

// Kill is kill(2), but a signal that the program sends itself stays within its run.
func Kill(pid, signal int) int {
	const invalid = 22
	if pid != Getpid() {
		return Call(SYS_KILL, pid, signal)
	}
	if signal < 0 || signal > 64 {
		return -invalid
	}
	if signal != 0 && Raise(signal) {
		Die(signal)
	}
	return 0
}
