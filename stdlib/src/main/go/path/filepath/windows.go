package filepath

// On Windows a name may have a volume, and backslashes. After the volume it is like any other.

import (
	"internal/posix"
	"path"
)

func cutVolume(name string) (volume, rest string) {
	name = posix.Slashed(name)
	n := posix.VolumeLen(name)
	return name[:n], name[n:]
}

func cleanOnWindows(name string) string {
	volume, rest := cutVolume(name)
	if len(volume) > 2 && rest == "" {
		return volume
	}
	rest = path.Clean(rest)
	if volume == "" && posix.VolumeLen(rest) > 0 {
		return "./" + rest // or a/../C:/b would gain a drive
	}
	return volume + rest
}

func splitOnWindows(name string) (dir, file string) {
	_, rest := cutVolume(name)
	_, file = path.Split(rest)
	return name[:len(name)-len(file)], file
}

func joinOnWindows(elem []string) (whole string) {
	for _, name := range elem {
		whole = posix.Joined(whole, name)
	}
	if whole == "" {
		return ""
	}
	return cleanOnWindows(whole)
}
