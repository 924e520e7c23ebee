package testing

import "internal/testmain"

// Testing is told by the generated main, where Go's is told by the linker.
func Testing() bool { return testmain.ImportPath != "" }
