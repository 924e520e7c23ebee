package rand

import "internal/posix"

func runtime_rand() uint64 { return posix.Random() }
