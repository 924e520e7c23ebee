// SameFile knows two names of one file, and tells them from a copy.
package main

import (
	"fmt"
	"os"
)

func main() {
	os.WriteFile("copy", nil, 0o644)
	f, _ := os.Create("first")
	fmt.Println(os.Link("first", "twin"))
	open, _ := f.Stat()
	first, _ := os.Stat("first")
	twin, _ := os.Stat("twin")
	other, _ := os.Stat("copy")
	fmt.Println(os.SameFile(first, twin), os.SameFile(twin, open), os.SameFile(first, other))
}
