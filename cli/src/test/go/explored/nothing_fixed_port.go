// finds: nothing
// Correct: a server on a fixed port, with a client that frames its messages and a time-out that is never near.
package main

import (
	"bufio"
	"fmt"
	"net"
	"time"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:18099")
	if err != nil {
		panic(err)
	}
	defer listener.Close()
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			panic(err)
		}
		defer conn.Close()
		for lines := bufio.NewScanner(conn); lines.Scan(); {
			fmt.Fprintln(conn, "got", lines.Text())
		}
	}()
	conn, err := net.Dial("tcp", "127.0.0.1:18099")
	if err != nil {
		panic(err)
	}
	defer conn.Close()
	conn.SetDeadline(time.Now().Add(time.Minute))
	replies := bufio.NewReader(conn)
	for i := range 3 {
		fmt.Fprintln(conn, i)
		if reply, err := replies.ReadString('\n'); reply != fmt.Sprintln("got", i) {
			panic(fmt.Sprint(reply, err))
		}
	}
}
