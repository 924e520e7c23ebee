// Go's os over the system calls: roots, pipes in the poller, locks, copies and descriptors.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/user"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

func main() {
	dir, _ := os.MkdirTemp("", "files")
	defer os.RemoveAll(dir)
	os.Chdir(dir)
	roots()
	pipes()
	controls()
	children()
	me, err := user.Current()
	fmt.Println(err, me.Uid == strconv.Itoa(os.Getuid()))
}

func roots() {
	os.MkdirAll("root/a", 0o755)
	os.WriteFile("outside", []byte("secret"), 0o644)
	root, _ := os.OpenRoot("root")
	defer root.Close()
	fmt.Println(root.WriteFile("a/f", []byte("inside"), 0o600), root.Symlink("../../outside", "a/out"))
	fmt.Println(root.Rename("a/f", "g"), root.Chmod("g", 0o640), root.Chtimes("g", time.Time{}, time.Unix(1e9, 5)))
	info, _ := root.Stat("g")
	fmt.Println(info.Mode(), info.Size(), info.ModTime().UnixNano())
	_, err := root.Open("a/out")
	fmt.Println(err, root.RemoveAll("a"))

	from, _ := root.Open("g")
	to, _ := os.Create("copy")
	fmt.Println(io.Copy(to, from))
	entries, _ := os.ReadDir(".")
	fmt.Println(entries)
}

// pipes has more goroutines wait than there could be threads for them unnoticed.
func pipes() {
	const count = 200
	var readers sync.WaitGroup
	var ends []*os.File
	for range count {
		r, w, _ := os.Pipe()
		ends = append(ends, w)
		readers.Go(func() { io.ReadAll(r) })
	}
	r, w, _ := os.Pipe()
	r.SetReadDeadline(time.Now().Add(100 * time.Millisecond))
	_, err := r.Read(make([]byte, 1))
	fmt.Println(errors.Is(err, os.ErrDeadlineExceeded), pprof.Lookup("threadcreate").Count() < count/2)
	for _, end := range ends {
		end.Close()
	}
	readers.Wait()

	time.AfterFunc(10*time.Millisecond, func() { w.Close() })
	n, err := w.Write(make([]byte, 1<<20))
	fmt.Println(n < 1<<20, err, r.Close())
}

func controls() {
	first, _ := os.Create("lock")
	second, _ := os.Open("lock")
	defer first.Close()
	defer second.Close()
	fmt.Println(syscall.Flock(int(first.Fd()), syscall.LOCK_EX), syscall.Flock(int(second.Fd()), syscall.LOCK_EX|syscall.LOCK_NB))

	var modes syscall.Termios
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, first.Fd(), syscall.TCGETS, uintptr(unsafe.Pointer(&modes)))
	fmt.Println(errno)

	saved, _ := syscall.Dup(1)
	syscall.Dup2(int(first.Fd()), 1)
	fmt.Print("diverted")
	syscall.Dup2(saved, 1)
	text, _ := os.ReadFile("/proc/self/fd/" + strconv.Itoa(int(second.Fd())))
	fmt.Println(string(text), syscall.Close(saved), syscall.Close(saved))
}

func children() {
	child := exec.Command("sh", "-c", "cat; basename $(pwd -P); exit 3")
	child.Stdin, child.Stdout, child.Dir = strings.NewReader("fed\n"), os.Stdout, "root"
	fmt.Println(child.Run())
}
