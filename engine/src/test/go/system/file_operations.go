// Files by descriptor: modes of opening, listing, times, links, names that are not text, and errors.
package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

func main() {
	listMovedDirectory()
	os.Mkdir("empty", 0o755)
	os.Chdir("empty")
	f, _ := os.OpenFile("log", os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	f.WriteString("abc")
	f.Seek(0, io.SeekStart)
	f.WriteString("def")
	fmt.Println(f.WriteAt([]byte("x"), 0))
	fmt.Println(f.Seek(-1, io.SeekStart))
	fmt.Println(f.ReadAt(nil, -1))
	fmt.Println(os.Rename("log", "moved"), os.Link("moved", "twin"), f.Chmod(0o640|os.ModeSetgid), os.Remove("moved"), f.Sync())
	open, _ := f.Stat()
	twin, _ := os.Stat("twin")
	fmt.Println(open.Name(), open.Size(), open.Mode(), os.SameFile(open, twin), open.Sys().(*syscall.Stat_t).Nlink)
	fmt.Println(f.Readdirnames(-1))
	fmt.Println(f.SetDeadline(time.Now()), f.Close(), int(f.Fd()), f.Sync(), f.Chdir())
	var none *os.File
	_, err := none.Read(nil)
	fmt.Println(err, none.Close())

	when := time.Date(2001, 2, 3, 4, 5, 6, 7000, time.UTC)
	fmt.Println(os.Truncate("twin", 2), os.Chtimes("twin", time.Time{}, when), os.Chtimes("none", when, when))
	twin, _ = os.Stat("twin")
	fmt.Println(twin.ModTime().UTC(), twin.Size())

	fmt.Println(os.MkdirAll("d/e/", 0o755), os.MkdirAll("twin/x", 0o755), os.MkdirAll("twin", 0o755), os.MkdirAll("", 0o755), os.MkdirAll("d/../d/.", 0o755))
	for _, name := range []string{"d/\xff", "d/é x", "d/.hidden", "d/nul\x00"} {
		fmt.Printf("%q\n", fmt.Sprint(os.WriteFile(name, nil, 0o644)))
	}
	dir, _ := os.Open("d")
	first, _ := dir.Readdirnames(3)
	rest, _ := dir.Readdirnames(3)
	_, err = dir.ReadDir(1)
	fmt.Printf("%q %v\n", slices.Sorted(slices.Values(append(first, rest...))), err)
	dir.Seek(0, io.SeekStart)
	again, _ := dir.Readdir(0)
	fmt.Println(len(again), dir.Chdir(), os.Mkdir("made", 0o755), os.Chdir(".."), os.Remove("d/made"), os.Chdir("twin"), dir.Close())
	fmt.Println(os.ReadDir("twin"))
	fmt.Println(os.Rename("twin", "d"), os.Rename("d/e", "twin"), os.RemoveAll("d/."), os.Remove(""))

	os.Symlink("d/e", "short")
	os.Symlink("loop", "loop")
	os.Symlink("../../twin", "d/e/up")
	for _, name := range []string{"short/up", "short/..", "./short/", "short/none", "loop", "twin/x", "", "."} {
		fmt.Println(filepath.EvalSymlinks(name))
	}
	fmt.Println(os.Open("loop"))
	fmt.Println(os.Readlink("twin"))
	fmt.Println(filepath.Glob("*/[a-f]"))
	fmt.Println(filepath.Glob("./t*"))
	fmt.Println(filepath.Glob("d/["))
	filepath.Walk(".", func(name string, info fs.FileInfo, err error) error {
		if fmt.Printf("%q ", name); name == "d/e" {
			return filepath.SkipDir
		}
		return nil
	})
	fmt.Println(os.CopyFS("copy", os.DirFS("short")), errors.Is(os.CopyFS("copy", os.DirFS("short")), fs.ErrExist))
	fmt.Println(os.Readlink("copy/up"))
	fmt.Println(fs.ReadFile(os.DirFS("d"), "../twin"))
	fmt.Println(fs.Stat(os.DirFS("d"), "none"))
	fmt.Println(os.RemoveAll("short"))
	fmt.Println(os.Readlink("d/e/up"))
	fmt.Println(os.MkdirTemp("none", "x"))
	fmt.Println(os.CreateTemp("", "a/b"))
	for _, pair := range [][2]string{{"a/b", "a/c/d"}, {"/", "/a"}, {"a", "a"}, {"..", "a"}, {"../a", "../b"}, {"/a", "a"}, {"a/b", "."}, {".", "../x"}} {
		fmt.Println(filepath.Rel(pair[0], pair[1]))
	}
}

// An open directory is still listed once its name leads elsewhere.
func listMovedDirectory() {
	os.MkdirAll("before/inner", 0o755)
	defer os.RemoveAll("after")
	dir, _ := os.Open("before")
	defer dir.Close()
	list := func() {
		dir.Seek(0, io.SeekStart)
		infos, err := dir.Readdir(-1)
		for _, info := range infos {
			fmt.Println(info.Name(), info.IsDir())
		}
		fmt.Println(len(infos), err)
	}
	os.Chdir("before")
	list()
	os.Chdir("..")
	os.Rename("before", "after")
	list()
}
