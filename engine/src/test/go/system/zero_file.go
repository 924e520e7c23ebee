// The methods of a zero os.File, and a copy of an open one.
package main

import (
	"fmt"
	"os"
	"time"
)

func try(name string, method func() error) {
	defer func() {
		if recover() != nil {
			fmt.Println(name, "panics")
		}
	}()
	fmt.Println(name, method())
}

func second[T any](_ T, err error) error { return err }

func main() {
	f, b := new(os.File), make([]byte, 1)
	try("Close", f.Close)
	try("Sync", f.Sync)
	try("Chdir", f.Chdir)
	try("Name", func() error { f.Name(); return nil })
	try("Fd", func() error { f.Fd(); return nil })
	try("Read", func() error { return second(f.Read(b)) })
	try("ReadAt", func() error { return second(f.ReadAt(b, 0)) })
	try("Write", func() error { return second(f.Write(b)) })
	try("WriteAt", func() error { return second(f.WriteAt(b, 0)) })
	try("Seek", func() error { return second(f.Seek(0, 0)) })
	try("Stat", func() error { return second(f.Stat()) })
	try("ReadDir", func() error { return second(f.ReadDir(0)) })
	try("Truncate", func() error { return f.Truncate(0) })
	try("SetDeadline", func() error { return f.SetDeadline(time.Time{}) })

	open, _ := os.Open(os.DevNull)
	*f = *open
	fmt.Println(f.Close(), open.Close())
}
