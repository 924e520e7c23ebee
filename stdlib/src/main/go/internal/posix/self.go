package posix

//gmpgo:natives os.SelfNatives

func Args() []string

// Environ is the environment with which the program began.
func Environ() []string

func Exit(status int)

// Random draws from the machine's randomness, which a seed fixes.
func Random() uint64

func Getpid() int
func Getppid() int
func Getuid(effective bool) int
func Getgid(effective bool) int
func Hostname() (name string, result int)

// BeforeExit, if a test binary has set it, is called by os.Exit.
var BeforeExit func(status int)
