// Signals from another process that the JVM has a use for, or that the launcher has it ignore.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

func main() {
	c := make(chan os.Signal, 1)
	for _, sig := range []syscall.Signal{syscall.SIGABRT, syscall.SIGTRAP, syscall.SIGSYS, syscall.SIGXFSZ} {
		signal.Notify(c, sig)
		exec.Command("sh", "-c", fmt.Sprintf("kill -%d $PPID", sig)).Run()
		fmt.Println(<-c)
	}
	child := exec.Command("sleep", "10")
	child.Start()
	child.Process.Signal(syscall.SIGUSR2)
	fmt.Println(child.Wait())
}
