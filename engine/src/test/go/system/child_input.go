// A child reads a file itself, and an input that it has taken nothing from stays the program's.
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
)

func run(input *os.File, script string) {
	child := exec.Command("sh", "-c", script)
	child.Stdin = input
	out, err := child.Output()
	fmt.Printf("%q %v\n", out, err)
}

func main() {
	os.WriteFile("lines", []byte("one\ntwo\nthree\n"), 0o644)
	f, _ := os.Open("lines")
	run(f, "test -f /dev/stdin && head -n 1 && echo then && cat")
	f.Seek(4, io.SeekStart)
	run(f, "read line; echo $line")
	f.Seek(-6, io.SeekEnd)
	io.Copy(os.Stdout, f)

	r, w, _ := os.Pipe()
	run(r, "echo first")
	run(r, "echo second")
	w.WriteString("kept\n")
	w.Close()
	io.Copy(os.Stdout, r)
}
