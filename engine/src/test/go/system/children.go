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
	killed := exec.Command("sleep", "60")
	killed.Start()
	killed.Process.Signal(syscall.SIGTERM)
	fmt.Println(killed.Wait(), killed.ProcessState.Sys().(syscall.WaitStatus).Signaled(), killed.Process.Kill(), killed.Wait())
	interrupted := shell("trap 'exit 7' USR1; echo ready; while sleep 0.01; do :; done")
	ready, _ := interrupted.StdoutPipe()
	interrupted.Start()
	ready.Read(make([]byte, 6))
	fmt.Println(interrupted.Process.Signal(syscall.SIGUSR1), interrupted.Wait())

	out, err = shell("(sleep 0.1; echo from a grandchild) &").Output()
	fmt.Printf("%q %v\n", out, err)

	// A child and its parent share the position in a file.
	log, _ := os.Create("log")
	for _, script := range []string{"echo one", "echo two >&2"} {
		log.WriteString("next: ")
		logger := shell(script)
		logger.Stdout, logger.Stderr = log, log
		logger.Run()
	}
	log.Seek(6, io.SeekStart)
	overwriter := shell("printf ONE")
	overwriter.Stdout = log
	overwriter.Run()
	reader := exec.Command("cat")
	reader.Stdin = log
	out, err = reader.Output()
	whole, _ := os.ReadFile("log")
	fmt.Printf("%q %q %v\n", out, whole, err)

	os.Mkdir("sub", 0o755)
	os.Chdir("sub")
	os.WriteFile("script", []byte("#!/bin/sh\necho \"$A $1\"; ls; cat"), 0o755)
	os.WriteFile("plain", nil, 0o644)
	os.Setenv("A", "first")
	script := exec.Command("./script", "é arg")
	script.Env = append(script.Environ(), "A=last")
	out, err = script.Output()
	fmt.Printf("%q %v\n", out, err)
	fmt.Println(exec.Command("./plain").Run())
	os.WriteFile("text", []byte("echo run"), 0o755)
	fmt.Println(exec.Command("./text").Run())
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
