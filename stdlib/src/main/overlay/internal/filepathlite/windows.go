package filepathlite

// The separator is a slash on every host. On Windows, names may also have drives and backslashes.

import (
	"internal/bytealg"
	"internal/posix"
)

func IsPathSeparator(c uint8) bool { return c == '/' || c == '\\' && posix.OnWindows() }
func FromSlash(path string) string { return ToSlash(path) }

func ToSlash(path string) string {
	if posix.OnWindows() {
		return posix.Slashed(path)
	}
	return path
}

func volumeNameLen(path string) int {
	if posix.OnWindows() {
		return posix.VolumeLen(path)
	}
	return 0
}

func IsAbs(path string) bool {
	return path != "" && path[0] == '/' || posix.OnWindows() && posix.IsAbs(path)
}

func isLocal(path string) bool {
	path = ToSlash(path)
	return unixIsLocal(path) && (!posix.OnWindows() || posix.IsPlain(path))
}

func localize(path string) (string, error) {
	if bytealg.IndexByteString(path, 0) < 0 && (!posix.OnWindows() || posix.IsPlain(path)) {
		return path, nil
	}
	return "", errInvalidPath
}

// postClean keeps a name such as a/../C:/b from gaining a drive.
func postClean(out *lazybuf) {
	if out.volLen == 0 && out.buf != nil && volumeNameLen(out.string()) == 2 {
		out.prepend('.', '/')
	}
}
