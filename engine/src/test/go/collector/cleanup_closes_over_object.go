// AddCleanup refuses a function that would keep the object alive.
package main

import (
	"fmt"
	"runtime"
)

type file struct{ name string }

func main() {
	defer func() { fmt.Println(recover()) }()
	f := &file{"held"}
	runtime.AddCleanup(f, func(int) { fmt.Println(f.name) }, 0)
}
