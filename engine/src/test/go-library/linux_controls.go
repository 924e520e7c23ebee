// What only Linux's own calls can do for Go's os: locks on ranges, terminals and process groups.
// needs: linux
package main

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"unsafe"
)

func main() {
	first, _ := os.Create("lock")
	second, _ := os.Open("lock")
	defer first.Close()
	defer second.Close()
	const openFileLock, openFileQuery = 37, 36
	lock := syscall.Flock_t{Type: syscall.F_WRLCK, Start: 3, Len: 4}
	query := syscall.Flock_t{Type: syscall.F_RDLCK}
	fmt.Println(syscall.FcntlFlock(first.Fd(), openFileLock, &lock), syscall.FcntlFlock(second.Fd(), openFileQuery, &query), query.Start, query.Len)

	var modes syscall.Termios
	terminal, _ := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	defer terminal.Close()
	size, found := struct{ rows, columns, x, y uint16 }{24, 80, 0, 0}, [4]uint16{}
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, terminal.Fd(), syscall.TCGETS, uintptr(unsafe.Pointer(&modes)))
	syscall.Syscall(syscall.SYS_IOCTL, terminal.Fd(), syscall.TIOCSWINSZ, uintptr(unsafe.Pointer(&size)))
	syscall.Syscall(syscall.SYS_IOCTL, terminal.Fd(), syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&found)))
	fmt.Println(errno == 0, modes.Lflag&syscall.ECHO != 0, found)

	sleeper := exec.Command("sleep", "60")
	sleeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	sleeper.Start()
	group, _ := syscall.Getpgid(sleeper.Process.Pid)
	fmt.Println(group == sleeper.Process.Pid, syscall.Kill(-group, syscall.SIGKILL), sleeper.Wait())
}
