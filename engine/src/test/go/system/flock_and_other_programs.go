// A lock keeps other programs out, and theirs keeps this one out.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

func mayTake(kind string) bool { return exec.Command("flock", "-n", kind, "lock", "true").Run() == nil }

func main() {
	f, _ := os.Create("lock")
	for _, how := range []int{syscall.LOCK_EX, syscall.LOCK_SH, syscall.LOCK_UN} {
		fmt.Println(syscall.Flock(int(f.Fd()), how), mayTake("-s"), mayTake("-x"))
	}

	holder := exec.Command("flock", "lock", "sh", "-c", "echo; cat")
	release, _ := holder.StdinPipe()
	taken, _ := holder.StdoutPipe()
	holder.Start()
	taken.Read(make([]byte, 1))
	fmt.Println(syscall.Flock(int(f.Fd()), syscall.LOCK_SH|syscall.LOCK_NB))
	release.Close()
	fmt.Println(syscall.Flock(int(f.Fd()), syscall.LOCK_EX), holder.Wait(), f.Close(), mayTake("-x"))
}
