// What a variable's type is decides how files are embedded, not what it is called.
package main

import (
	_ "embed"
	"fmt"
	"io"
	"io/fs"

	"m/kinds"
)

//go:embed d
var all kinds.Tree

//go:embed d/[!a].t*t
var some kinds.Tree

//go:embed "d/\x62.txt"
var text kinds.FS

func main() {
	for _, tree := range []fs.FS{all, some} {
		fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
			fmt.Print(name, " ")
			return err
		})
		fmt.Println()
	}
	fmt.Println(text)
	f, _ := all.Open("d/a.txt")
	for _, offset := range []int64{-11, -3, 0, 1} {
		fmt.Println(f.(io.Seeker).Seek(offset, io.SeekEnd))
		fmt.Println(f.Read(make([]byte, 2)))
		fmt.Println(f.(io.ReaderAt).ReadAt(make([]byte, 3), 10+offset))
	}
	_, isWriterTo := f.(io.WriterTo)
	fmt.Println(isWriterTo)
}
