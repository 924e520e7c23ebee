// Go's net over the system calls: packets, raw access and names.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"syscall"
	"time"
)

func main() {
	dir, _ := os.MkdirTemp("", "sockets")
	defer os.RemoveAll(dir)
	os.Chdir(dir)
	streams()
	packets()

	addresses, err := net.LookupHost("localhost")
	fmt.Println(slices.Contains(addresses, "127.0.0.1"), err)
}

func streams() {
	config := net.ListenConfig{Control: func(_, _ string, raw syscall.RawConn) error {
		return raw.Control(func(fd uintptr) { syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 0) })
	}}
	first, _ := config.Listen(context.Background(), "tcp", "127.0.0.1:0")
	file, _ := first.(*net.TCPListener).File()
	first.Close()
	listener, err := net.FileListener(file)
	file.Close()
	raw, _ := listener.(*net.TCPListener).SyscallConn()
	raw.Control(func(fd uintptr) {
		fmt.Println(syscall.GetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR))
	})

	client, _ := net.Dial("tcp", listener.Addr().String())
	server, _ := listener.Accept()
	fmt.Println(err, server.RemoteAddr().String() == client.LocalAddr().String())
	go func() { // Echoes by what would be splice(2).
		io.Copy(server, server)
		server.Close()
	}()
	client.SetReadDeadline(time.Now().Add(10 * time.Millisecond))
	_, err = client.Read(make([]byte, 1))
	fmt.Println(errors.Is(err, os.ErrDeadlineExceeded), client.SetReadDeadline(time.Time{}))
	os.WriteFile("tail", []byte("from a file"), 0o644)
	go func() {
		(&net.Buffers{[]byte("ab"), make([]byte, 3<<20), []byte("cd")}).WriteTo(client)
		tail, _ := os.Open("tail")
		io.Copy(client, tail)
		client.(*net.TCPConn).CloseWrite()
	}()
	echo, err := io.ReadAll(client)
	fmt.Printf("%d %q %q %v\n", len(echo), echo[:3], echo[len(echo)-14:], err)

	time.AfterFunc(10*time.Millisecond, func() { listener.Close() })
	_, err = listener.Accept()
	fmt.Println(errors.Is(err, net.ErrClosed))
	listener.Close()
	_, err = net.Dial("tcp", listener.Addr().String())
	fmt.Println(errors.Is(err, syscall.ECONNREFUSED))
}

func packets() {
	any := net.UDPAddrFromAddrPort(netip.MustParseAddrPort("127.0.0.1:0"))
	a, _ := net.ListenUDP("udp", any)
	b, _ := net.ListenUDP("udp", any)
	a.WriteTo([]byte("too long"), b.LocalAddr())
	buffer := make([]byte, 3)
	n, _, flags, from, err := b.ReadMsgUDPAddrPort(buffer, nil)
	fmt.Println(string(buffer[:n]), flags&syscall.MSG_TRUNC != 0, from.String() == a.LocalAddr().String(), err)
}
