// After CloseRead, a read that finds nothing is at the end, but later bytes are still delivered.
package main

import (
	"fmt"
	"io"
	"net"
	"time"
)

func connected() (client net.Conn, server *net.TCPConn) {
	listener, _ := net.Listen("tcp", "127.0.0.1:0")
	defer listener.Close()
	client, _ = net.Dial("tcp", listener.Addr().String())
	accepted, _ := listener.Accept()
	return client, accepted.(*net.TCPConn)
}

func main() {
	client, server := connected()
	buffer := make([]byte, 10)
	server.CloseRead()
	fmt.Println(server.Read(buffer))
	client.Write([]byte("late"))
	n, err := 0, io.EOF
	for limit := time.Now().Add(10 * time.Second); err == io.EOF && time.Now().Before(limit); {
		n, err = server.Read(buffer)
	}
	fmt.Printf("%q %v\n", buffer[:n], err)

	client, waiting := connected()
	defer client.Close()
	time.AfterFunc(50*time.Millisecond, func() { waiting.CloseRead() })
	fmt.Println(waiting.Read(buffer))
}
