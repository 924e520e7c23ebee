package posix

//gmpgo:natives os.ProcessNatives

// Spawn starts a child and returns its id. Its descriptor i is files[i], or /dev/null for nil.
// It joins the process group given, unless that is negative; zero makes a new one.
func Spawn(path string, argv, env []string, dir string, files []Descriptor, group int, newSession bool) int

// Wait waits for a child to end, and returns its wait status and the processor time that it used.
func Wait(pid int) (status int, userMicros, systemMicros int64)

// Kill signals another process.
func Kill(pid, signal int) int
