// What only Linux's own calls can do for children and open files.
// needs: linux
package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

func shell(script string) *exec.Cmd { return exec.Command("sh", "-c", script) }

func main() {
	killed := shell("kill -TERM $$")
	fmt.Println(killed.Run(), killed.ProcessState.Sys().(syscall.WaitStatus).Signaled())

	r, w, _ := os.Pipe()
	extra := shell("echo extra >&3; (echo >&4) 2>/dev/null || echo nothing else >&3")
	extra.ExtraFiles = []*os.File{w}
	fmt.Println(extra.Run(), w.Close())
	io.Copy(os.Stdout, r)

	out, err := exec.Command("echo", "\xffarg").Output()
	fmt.Printf("%q %v\n", out, err)

	f, _ := os.Create("first")
	fmt.Println(os.Link("first", "twin"), os.Remove("first"), f.Chmod(0o640))
	twin, _ := os.Stat("twin")
	fmt.Println(twin.Mode())
}
