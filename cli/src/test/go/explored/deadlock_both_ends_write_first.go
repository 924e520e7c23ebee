// finds: deadlock
// Linux's usual buffers hide it. Smaller ones do not.
package main

import (
	"io"
	"net"
)

func exchange(conn net.Conn) {
	defer conn.Close()
	block := make([]byte, 200_000)
	conn.Write(block)
	io.ReadFull(conn, block)
}

func main() {
	listener, _ := net.Listen("tcp", "127.0.0.1:0")
	client, _ := net.Dial("tcp", listener.Addr().String())
	server, _ := listener.Accept()
	go exchange(server)
	exchange(client)
}
