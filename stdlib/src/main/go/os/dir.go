package os

import (
	"internal/endian"
	"internal/plain"
	"internal/posix"
	"io"
	"io/fs"
	"runtime"
	"slices"
	"syscall"
)

type DirEntry = fs.DirEntry

type dirEntry struct {
	dir, name string
	kind      FileMode
}

func (e *dirEntry) Name() string            { return e.name }
func (e *dirEntry) IsDir() bool             { return e.kind.IsDir() }
func (e *dirEntry) Type() FileMode          { return e.kind }
func (e *dirEntry) Info() (FileInfo, error) { return Lstat(e.dir + "/" + e.name) }
func (e *dirEntry) String() string          { return fs.FormatDirEntry(e) }

// ReadDir lists a directory, sorted by name.
func ReadDir(name string) ([]DirEntry, error) {
	dir, err := OpenFile(name, O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.ReadDir(-1)
	slices.SortFunc(entries, func(a, b DirEntry) int {
		if a.Name() < b.Name() {
			return -1
		}
		return 1
	})
	return entries, err
}

// ReadDir returns the next n entries in the system's order, or all that are left if n <= 0.
func (f *File) ReadDir(n int) ([]DirEntry, error) {
	if f == nil {
		return nil, ErrInvalid
	}
	records, err := f.nextRecords(n)
	entries := make([]DirEntry, 0, len(records))
	for _, record := range records {
		entry := &dirEntry{f.name, record[1:], portableMode(uint32(record[0]) << 12)}
		if record[0] == 0 { // Some file systems list no types.
			if info, err := f.describeEntry(entry.name); err == nil {
				entry.kind = info.Mode().Type()
			}
		}
		entries = append(entries, entry)
	}
	return entries, err
}

// Readdir is ReadDir with full descriptions. It passes over a file that has gone meanwhile.
func (f *File) Readdir(n int) ([]FileInfo, error) {
	if f == nil {
		return nil, ErrInvalid
	}
	names, err := f.Readdirnames(n)
	infos := make([]FileInfo, 0, len(names))
	for _, name := range names {
		if info, err := f.describeEntry(name); err == nil {
			infos = append(infos, info)
		} else if !IsNotExist(err) {
			return infos, err
		}
	}
	return infos, err
}

// describeEntry is Lstat within the directory f. After Chdir or Rename, f's name leads elsewhere.
func (f *File) describeEntry(name string) (FileInfo, error) {
	return describe("lstat", f.name+"/"+name, func(_ string, into *syscall.Stat_t) error {
		defer runtime.KeepAlive(f)
		return syscall.Lstat("/proc/self/fd/"+plain.Itoa(f.number)+"/"+name, into)
	})
}

// Readdirnames is ReadDir with names alone.
func (f *File) Readdirnames(n int) (names []string, err error) {
	if f == nil {
		return nil, ErrInvalid
	}
	records, err := f.nextRecords(n)
	names = make([]string, len(records))
	for i, record := range records {
		names[i] = record[1:]
	}
	return names, err
}

// readRecords reads the rest of a directory. A record is one byte, the top four bits of the
// entry's mode, and then its name.
func readRecords(dir posix.Descriptor) (records []string, result int) {
	const lengthAt, typeAt = 16, 18 // in a struct dirent64
	buffer := make([]byte, 8192)
	for {
		if result = posix.Call(posix.SYS_GETDENTS64, dir, buffer, len(buffer)); result <= 0 {
			return records, result
		}
		for rest := buffer[:result]; len(rest) > 0; rest = rest[endian.Little(rest[lengthAt:], 2):] {
			if name := posix.Text(rest[typeAt+1:]); name != "." && name != ".." {
				records = append(records, string(rest[typeAt:typeAt+1])+name)
			}
		}
	}
}

// nextRecords returns entries as readRecords gives them.
func (f *File) nextRecords(n int) ([]string, error) {
	f.listing.Lock()
	defer f.listing.Unlock()
	if len(f.unlisted) == 0 || f.closed.Load() {
		var result int
		if f.unlisted, result = readRecords(f.descriptor); result < 0 {
			return nil, f.check("readdirent", result)
		}
	}
	if n > 0 && len(f.unlisted) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.unlisted) {
		n = len(f.unlisted)
	}
	records := f.unlisted[:n]
	f.unlisted = f.unlisted[n:]
	return records, nil
}
