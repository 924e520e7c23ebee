// What programs do with files, in terms that hold on every host.
package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

func show(name string) {
	text, err := os.ReadFile(name)
	fmt.Printf("%q %v\n", text, err)
}

func main() {
	os.MkdirAll("work/a b/é世", 0o755)
	os.Chdir("work")
	contents()
	failures()
	moves()
	locks()
	filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		fmt.Println(name, entry.IsDir(), err)
		return nil
	})
	fmt.Println(filepath.Glob("a*/*/*.txt"))
	fmt.Println(os.Chdir(".."), os.RemoveAll("work"))
	fmt.Println(os.Stat("work"))
}

func contents() {
	fmt.Println(os.WriteFile("data.txt", []byte("one\r\n"), 0o644))
	first, _ := os.OpenFile("data.txt", os.O_RDWR|os.O_APPEND, 0)
	second, _ := os.OpenFile("data.txt", os.O_WRONLY|os.O_APPEND, 0)
	first.WriteString("two ")
	second.WriteString("three ")
	first.Seek(0, io.SeekStart)
	first.WriteString("four")
	second.WriteString("!") // which does not move the first
	fmt.Println(first.Seek(0, io.SeekCurrent))
	fmt.Println(first.Truncate(21), first.Sync(), first.Close(), second.Close())
	whole, _ := filepath.Abs("data.txt")
	show(whole)
	show(filepath.Join(filepath.Dir(whole), "a b", "..", "data.txt"))

	f, _ := os.Create("a b/é世/big.txt")
	fmt.Println(f.WriteAt(make([]byte, 3<<20), 5))
	fmt.Println(f.Read(make([]byte, 4<<20)))
	fmt.Println(f.Read(make([]byte, 1)))
	f.Close()

	when := time.Unix(1e9, 500)
	fmt.Println(os.Chtimes("data.txt", when, when), os.Chmod("data.txt", 0o444))
	info, _ := os.Stat("data.txt")
	same, _ := os.Stat(whole)
	other, _ := os.Stat("a b/é世/big.txt")
	fmt.Println(info.Name(), info.Mode(), info.Size(), info.ModTime().Equal(when), os.SameFile(info, same), os.SameFile(info, other))
	fmt.Println(os.WriteFile(os.DevNull, []byte("lost"), 0))
	show(os.DevNull)
}

func failures() {
	_, err := os.Open("none/data.txt")
	fmt.Println(err, errors.Is(err, fs.ErrNotExist))
	_, err = os.OpenFile("data.txt", os.O_CREATE|os.O_EXCL, 0o644)
	fmt.Println(err, errors.Is(err, fs.ErrExist))
	show("data.txt/x")
	show("data.txt/")
	show("a b")
	fmt.Println(os.Mkdir("a b", 0o755), os.Mkdir("none/x", 0o755), os.Remove("a b"), os.Remove("none"))
	fmt.Println(os.WriteFile("a b", nil, 0o644), os.Chdir("data.txt"), os.Rename("a b", "a b/c"), os.Rename("none", "x"))
	f, _ := os.Open("data.txt")
	fmt.Println(f.Write([]byte("x")))
	fmt.Println(f.Close(), f.Close())
}

func moves() {
	os.WriteFile("old", []byte("old"), 0o644)
	f, _ := os.Create("new")
	f.WriteString("new")
	fmt.Println(os.Rename("new", "old"))
	info, _ := f.Stat()
	there, _ := os.Stat("old")
	fmt.Println(os.SameFile(info, there), os.Remove("old"))
	f.WriteString(" and removed")
	info, _ = f.Stat()
	fmt.Println(info.Size(), f.Close())
}

func locks() {
	os.WriteFile("lock", []byte("readable"), 0o644)
	first, _ := os.Open("lock")
	second, _ := os.Open("lock")
	lock := func(f *os.File, how int) error { return syscall.Flock(int(f.Fd()), how) }
	fmt.Println(lock(first, syscall.LOCK_SH), lock(second, syscall.LOCK_SH), lock(second, syscall.LOCK_EX|syscall.LOCK_NB))
	fmt.Println(lock(first, syscall.LOCK_EX), lock(second, syscall.LOCK_SH|syscall.LOCK_NB))
	show("lock")
	show("lock")
	time.AfterFunc(10*time.Millisecond, func() { first.Close() })
	fmt.Println(lock(second, syscall.LOCK_EX), second.Close())
}
