// What the portable path cannot do as Go does. Its descriptor 3 is a file that holds "text".
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

func refused(_ any, err error) bool { return errors.Is(err, errors.ErrUnsupported) }

func readLine(input *os.File) (*os.ProcessState, error) {
	child := exec.Command("sh", "-c", "read line")
	child.Stdin = input
	err := child.Run()
	return child.ProcessState, err
}

func main() {
	named, _ := os.ReadFile("/dev/fd/3")
	inherited := os.NewFile(3, "inherited")
	fmt.Println("inherited:", string(named), refused(io.ReadAll(inherited)), refused(readLine(inherited)))

	os.WriteFile("lines", []byte("one\ntwo\n"), 0o644)
	file, _ := os.Open("lines")
	pipe, w, _ := os.Pipe()
	w.WriteString("one\ntwo\n")
	w.Close()
	for _, input := range []*os.File{file, pipe} {
		state, err := readLine(input)
		fmt.Println("input:", err, refused(io.ReadAll(input)), refused(readLine(input)))
		fmt.Println("time:", state.UserTime()+state.SystemTime())
	}

	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.Signal(40))
	signal.Notify(make(chan os.Signal, 1))

	fmt.Println("killed:", exec.Command("sh", "-c", "kill -9 $$").Run())

	os.Mkdir("here", 0o755)
	os.Chdir("here")
	exec.Command("mv", "../here", "../there").Run()
	fmt.Println("moved:", refused(os.Stat("data")), refused(os.Getwd()))
}
