// Children: what they inherit, how they end, and why they fail to start.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"
)

func shell(script string) *exec.Cmd { return exec.Command("sh", "-c", script) }

func main() {
	out, err := shell("echo a; echo b >&2; echo c; exit 137").CombinedOutput()
	fmt.Printf("%q %v\n", out, err)
	killed := shell("kill -TERM $$")
	fmt.Println(killed.Run(), killed.ProcessState.Sys().(syscall.WaitStatus).Signaled(), killed.Process.Kill(), killed.Wait())

	r, w, _ := os.Pipe()
	extra := shell("echo extra >&3; (echo >&4) 2>/dev/null || echo nothing else >&3")
	extra.ExtraFiles = []*os.File{w}
	fmt.Println(extra.Run(), w.Close())
	io.Copy(os.Stdout, r)

	os.Mkdir("sub", 0o755)
	os.Chdir("sub")
	os.WriteFile("script", []byte("#!/bin/sh\necho \"$A $1\"; ls; cat"), 0o755)
	os.WriteFile("plain", nil, 0o644)
	os.Setenv("A", "first")
	script := exec.Command("./script", "\xffarg")
	script.Env = append(script.Environ(), "A=last")
	out, err = script.Output()
	fmt.Printf("%q %v\n", out, err)
	fmt.Println(exec.Command("./plain").Run())
	fmt.Println(exec.Command("./none").Run())
	fmt.Println(exec.Command("./script", "a\x00").Run())
	fmt.Println(exec.LookPath("./plain"))
	lost := exec.Command("./script")
	lost.Dir = "nowhere"
	fmt.Println(lost.Run())

	ctx, cancel := context.WithCancel(context.Background())
	deaf := exec.CommandContext(ctx, "sleep", "60")
	deaf.Cancel, deaf.WaitDelay = func() error { return nil }, 10*time.Millisecond
	deaf.Start()
	cancel()
	fmt.Println(deaf.Wait(), exec.CommandContext(ctx, "true").Run())

	os.Setenv("PATH", ".")
	_, err = exec.LookPath("script")
	fmt.Println(err, errors.Is(err, exec.ErrDot))
}
