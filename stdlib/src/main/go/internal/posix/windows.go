package posix

// A program is built for Linux on every host. On Windows its names of files may also have a
// drive, and either slash. Whatever keeps a name within a folder has to know that.

//gmpgo:natives os.WindowsNatives

// OnWindows reports whether the run's files are named as on Windows. The rest is for then only.
func OnWindows() bool

// ProgramNames lists the files that a command's name may stand for.
func ProgramNames(name string) []string

// IsPlain reports whether a name has no backslash, no drive and no element that means a device.
func IsPlain(name string) bool

// AreLinked reports whether the inode numbers of two plain files stand for hard links to one.
func AreLinked(inode, otherInode uint64) bool

// Slashed is name with plain slashes.
func Slashed(name string) string {
	text := []byte(name)
	for i, c := range text {
		if c == '\\' {
			text[i] = '/'
		}
	}
	return string(text)
}

// VolumeLen is the length of the C: or //host/share with which name begins, if it does.
func VolumeLen(name string) int {
	if len(name) >= 2 && name[1] == ':' && 'a' <= name[0]|0x20 && name[0]|0x20 <= 'z' {
		return 2
	}
	name = Slashed(name) + "/"
	if len(name) < 3 || name[:2] != "//" {
		return 0
	}
	for i, slashes := 2, 0; i < len(name) && (name[i] != '/' || name[i-1] != '/'); i++ {
		if name[i] == '/' {
			if slashes++; slashes == 2 {
				return i
			}
		}
	}
	return 0
}

// IsAbs reports whether name does not start from the working directory.
func IsAbs(name string) bool {
	n := VolumeLen(name)
	return n > 2 || n < len(name) && (name[n] == '/' || name[n] == '\\')
}

// Joined puts a slash between two names, and never makes a //host of them.
func Joined(first, second string) string {
	if first == "" {
		return second
	}
	for Slashed(first) == "/" && second != "" && (second[0] == '/' || second[0] == '\\') {
		second = second[1:]
	}
	if second == "" || Slashed(first) == "/" {
		return first + second
	}
	return first + "/" + second
}

// SplitList splits a list such as PATH, in which quotes may surround a semicolon.
func SplitList(list string) (names []string) {
	name, quoted := []byte{}, false
	for _, c := range []byte(list) {
		if c == '"' {
			quoted = !quoted
		} else if c == ';' && !quoted {
			names, name = append(names, string(name)), name[:0]
		} else {
			name = append(name, c)
		}
	}
	return append(names, string(name))
}
