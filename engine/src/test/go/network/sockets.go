// UDP, Unix sockets and Pipe, and the errors of connections that fail.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"regexp"
	"syscall"
	"time"
)

var port = regexp.MustCompile(`:\d{4,5}`)

func show(values ...any) { fmt.Print(port.ReplaceAllString(fmt.Sprintln(values...), ":P")) }

func main() {
	buf := make([]byte, 4)
	packets, _ := net.ListenPacket("udp", "127.0.0.1:0")
	sender, _ := net.Dial("udp", packets.LocalAddr().String())
	for _, text := range []string{"ab", "too long"} {
		sender.Write([]byte(text))
		n, from, err := packets.ReadFrom(buf)
		packets.WriteTo(buf[:n], from)
		show(n, from.String() == sender.LocalAddr().String(), from.Network(), err)
		show(sender.Read(buf))
	}
	packets.WriteTo(nil, sender.LocalAddr())
	show(sender.Read(buf))
	show(sender.(*net.UDPConn).WriteTo(buf, packets.LocalAddr()))
	show(sender.Write(make([]byte, 70000)))
	packets.SetDeadline(time.Now().Add(time.Millisecond))
	show(packets.ReadFrom(buf))
	show(packets.Close(), packets.Close(), sender.Close(), sender.SetDeadline(time.Time{}))

	os.Mkdir("sub", 0o755)
	os.Chdir("sub")
	local, err := net.Listen("unix", "door")
	show(local.Addr(), local.Addr().Network(), err)
	show(net.Listen("unix", "door"))
	visitor, _ := net.Dial("unix", "door")
	host, _ := local.Accept()
	show(visitor.LocalAddr(), visitor.RemoteAddr(), host.LocalAddr(), host.RemoteAddr())
	io.WriteString(visitor, "knock")
	visitor.(*net.UnixConn).CloseWrite()
	show(io.ReadAll(host))
	show(visitor.Write(buf))
	local.Close()
	show(net.Dial("unix", "door"))

	ln, _ := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	_, number, _ := net.SplitHostPort(ln.Addr().String())
	caller, _ := net.Dial("tcp4", "localhost:"+number)
	callee, _ := ln.AcceptTCP()
	callee.SetLinger(0)
	callee.Close()
	_, err = caller.Read(buf)
	show(err, errors.Is(err, syscall.ECONNRESET))
	show(caller.Read(buf))
	ln.SetDeadline(time.Now())
	show(ln.Accept())
	// The caller still holds its port, and nothing listens there.
	_, err = net.Dial("tcp", caller.LocalAddr().String())
	show(err, errors.Is(err, syscall.ECONNREFUSED))
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	_, err = new(net.Dialer).DialContext(ctx, "tcp", ln.Addr().String())
	show(err, errors.Is(err, context.Canceled))
	for _, pair := range [][2]string{{"tcp", ""}, {"tcp", "127.0.0.1"}, {"tcp", "127.0.0.1:99999"}, {"tcp6", "127.0.0.1:" + number}, {"carrier", "pigeon"}} {
		show(net.Dial(pair[0], pair[1]))
	}

	left, right := net.Pipe()
	go func() { left.Write([]byte("abcdef")); left.Close() }()
	show(io.ReadAll(right))
	show(right.Write(buf))
	left, _ = net.Pipe()
	left.SetDeadline(time.Now().Add(time.Millisecond))
	show(left.Read(buf))
	show(left.Write(buf))
}
