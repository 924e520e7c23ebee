package os

import "internal/filepathlite"

func IsPathSeparator(c uint8) bool { return filepathlite.IsPathSeparator(c) }
