// Signals from another process, for a program that starts with SIGHUP and SIGINT ignored.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

func shell(script string) error { return exec.Command("sh", "-c", script).Run() }

func main() {
	fmt.Println(shell("for s in USR1 USR2 ALRM VTALRM XCPU IO PWR HUP INT 35 50 64; do kill -$s $PPID; done"))
	fmt.Println(signal.Ignored(syscall.SIGHUP), signal.Ignored(syscall.SIGUSR1))
	fmt.Println(shell("kill -HUP $$"), shell("kill -USR1 $$"), shell("kill -40 $$"))

	for _, sig := range []syscall.Signal{syscall.SIGTERM, syscall.SIGUSR1, syscall.SIGQUIT, 41} {
		signal.Ignore(sig)
		fmt.Println(shell(fmt.Sprintf("kill -%d $$ $PPID", sig)))
	}

	c := make(chan os.Signal, 1)
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGUSR2, syscall.SIGABRT, 42} {
		signal.Notify(c, sig)
		shell(fmt.Sprintf("kill -%d $PPID", sig))
		fmt.Println(<-c)
		signal.Stop(c)
	}
	fmt.Println(shell("kill -INT $PPID; kill -USR2 $PPID; kill -42 $PPID"))
}
