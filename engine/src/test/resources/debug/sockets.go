package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"time"
)

var turns int

func serve(c net.Conn) {
	defer c.Close()
	for lines := bufio.NewScanner(c); lines.Scan(); turns++ {
		fmt.Fprintln(c, turns) // break
	}
}

func ask(address string) []string {
	c, _ := net.Dial("tcp", address)
	defer c.Close()
	replies := bufio.NewReader(c)
	var all []string
	for range 3 {
		fmt.Fprintln(c, "next")
		reply, _ := replies.ReadString('\n')
		all = append(all, strings.TrimSpace(reply)) // break
	}
	return all
}

func main() {
	l, _ := net.Listen("tcp", "127.0.0.1:0") // break
	l.(*net.TCPListener).SetDeadline(time.Now().Add(time.Second))
	_, err := l.Accept()
	fmt.Println("timed out:", errors.Is(err, os.ErrDeadlineExceeded))
	l.(*net.TCPListener).SetDeadline(time.Time{})
	go func() {
		for {
			c, err := l.Accept()
			if err != nil {
				return
			}
			serve(c)
		}
	}()
	for range 3 {
		fmt.Println(strings.Join(ask(l.Addr().String()), " "))
	}
	l.Close()
	panic("the end")
}
