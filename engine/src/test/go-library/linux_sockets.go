// What only Linux's own calls can do for Go's net: Unix datagrams, passed files and interfaces.
// needs: linux
package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"time"
)

func main() {
	buffer := make([]byte, 3)
	c, _ := net.ListenPacket("unixgram", "c.sock")
	d, _ := net.ListenPacket("unixgram", "d.sock")
	c.WriteTo([]byte("hi"), d.LocalAddr())
	n, sender, err := d.ReadFrom(buffer)
	fmt.Println(string(buffer[:n]), sender, d.LocalAddr(), err)

	os.WriteFile("tail", []byte("from a file"), 0o644)
	passedFile()

	loopback, err := net.InterfaceByName("lo")
	own, _ := loopback.Addrs()
	fmt.Println(loopback.Flags&net.FlagLoopback != 0, own[0], err)
}

func passedFile() {
	listener, _ := net.Listen("unix", fmt.Sprint("@gmpgo-test-", os.Getpid(), time.Now().UnixNano()))
	defer listener.Close()
	client, _ := net.Dial("unix", listener.Addr().String())
	server, _ := listener.Accept()
	tail, _ := os.Open("tail")
	fmt.Println(client.(*net.UnixConn).WriteMsgUnix(nil, syscall.UnixRights(int(tail.Fd())), nil))
	tail.Close()
	control := make([]byte, 64)
	_, size, _, _, err := server.(*net.UnixConn).ReadMsgUnix(nil, control)
	messages, _ := syscall.ParseSocketControlMessage(control[:size])
	passed, _ := syscall.ParseUnixRights(&messages[0])
	text, _ := io.ReadAll(os.NewFile(uintptr(passed[0]), "passed"))
	fmt.Println(string(text), err)
}
