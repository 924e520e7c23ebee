package runtime

// Programs see the platform whose sizes and system calls gmpgo follows, wherever the JVM runs.
const (
	GOOS   string = "linux"
	GOARCH string = "amd64"
)

// Compiler names the toolchain that built the program.
const Compiler = "gmpgo"

// Version returns the release of Go that gmpgo follows.
func Version() string { return "go1.26.3" }

// GOROOT returns "": the library is inside gmpgo, not in a folder.
func GOROOT() string { return "" }

// NumCgoCall returns 0, since there is no cgo.
func NumCgoCall() int64 { return 0 }
