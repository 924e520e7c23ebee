package bytes

import "internal/bytealg"

// Equal makes no strings, which Go's compiler would optimise away.
func Equal(a, b []byte) bool { return bytealg.Equal(a, b) }
