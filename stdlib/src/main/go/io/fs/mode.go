package fs

// A FileMode holds a file's type and flags in its high bits, and its permissions in the low nine.
type FileMode uint32

const (
	ModeDir FileMode = 1 << (31 - iota)
	ModeAppend
	ModeExclusive
	ModeTemporary
	ModeSymlink
	ModeDevice
	ModeNamedPipe
	ModeSocket
	ModeSetuid
	ModeSetgid
	ModeCharDevice
	ModeSticky
	ModeIrregular
)

const (
	ModeType          = ModeDir | ModeSymlink | ModeDevice | ModeNamedPipe | ModeSocket | ModeCharDevice | ModeIrregular
	ModePerm FileMode = 0o777
)

func (m FileMode) IsDir() bool     { return m&ModeDir != 0 }
func (m FileMode) IsRegular() bool { return m.Type() == 0 }
func (m FileMode) Perm() FileMode  { return m & ModePerm }
func (m FileMode) Type() FileMode  { return m & ModeType }

func (m FileMode) String() string {
	permissions := []byte("rwxrwxrwx")
	for i := range permissions {
		if m&(0o400>>i) == 0 {
			permissions[i] = '-'
		}
	}
	return m.typeLetters() + string(permissions)
}

// typeLetters has a letter for each high bit that is set, or is "-".
func (m FileMode) typeLetters() (letters string) {
	for i, letter := range "dalTLDpSugct?" {
		if m&(ModeDir>>i) != 0 {
			letters += string(letter)
		}
	}
	if letters == "" {
		return "-"
	}
	return letters
}
