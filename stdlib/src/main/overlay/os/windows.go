package os

import (
	"internal/filepathlite"
	"internal/posix"
)

func IsPathSeparator(c uint8) bool { return filepathlite.IsPathSeparator(c) }

func sameFile(a, b *fileStat) bool {
	return a.sys.Dev == b.sys.Dev && (a.sys.Ino == b.sys.Ino ||
		posix.OnWindows() && (a.mode|b.mode).IsRegular() && posix.AreLinked(a.sys.Ino, b.sys.Ino))
}
