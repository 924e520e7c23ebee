// finds: nothing
// A server waits for clients from outside, and that is no deadlock.
package main

import "net"

func main() {
	listener, _ := net.Listen("tcp", "127.0.0.1:0")
	for {
		conn, _ := listener.Accept()
		conn.Close()
	}
}
