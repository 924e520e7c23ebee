package posix

//gmpgo:natives os.SelfNatives

func Args() []string

// Binary is the file that was started, which the first argument need not name.
func Binary() string

// Environ is the environment with which the program began.
func Environ() []string

func Exit(status int)

// Random draws from the machine's randomness, which a seed fixes.
func Random() uint64

func Getpid() int

// StartDirectory is the name of the first working directory, and needs no system call.
func StartDirectory() string

// BeforeExit, if a test binary has set it, is called by os.Exit.
var BeforeExit func(status int)
