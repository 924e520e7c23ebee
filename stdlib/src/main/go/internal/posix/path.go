package posix

//gmpgo:natives os.PathNatives

// Status is a file's device, inode, links, mode, user, group, special device, size, block size and
// blocks, then the second and nanosecond of its last access, modification and change.
type Status [16]int64

func Open(path string, flags int, mode uint32) int
func Stat(path string, followLink bool, into *Status) int
func Access(path string, mode uint32) int
func Mkdir(path string, mode uint32) int
func Mkfifo(path string, mode uint32) int
func Unlink(path string) int
func Rmdir(path string) int
func Rename(from, to string) int
func Link(existing, path string) int
func Symlink(target, path string) int
func Readlink(path string) (target string, result int)
func Chmod(path string, mode uint32) int
func Chown(path string, uid, gid int, followLink bool) int
func Truncate(path string, size int64) int
func Chtimes(path string, accessSec, accessNsec, modifySec, modifyNsec int64) int

// Chdir and Getwd concern this program's directory, not that of the JVM, which may run many.
func Chdir(path string) int
func Getwd() string
