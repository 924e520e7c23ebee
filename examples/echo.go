// An echo server, with a goroutine for each of thousands of connections that are mostly silent.
//
//	gmpgo run --stats examples/echo.go [seconds [clients]]
//
// Look for: G passing 4000 while M stays at a handful. A goroutine that waits for the network parks
// in the poller and gives up its thread; in flock.go each waiting goroutine keeps one.
package main

import (
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"runtime"
	"strconv"
	"time"
)

func serve(listener net.Listener) {
	for {
		conn, err := listener.Accept()
		must(err)
		go func() {
			defer conn.Close()
			io.CopyBuffer(struct{ io.Writer }{conn}, struct{ io.Reader }{conn}, make([]byte, 256))
		}()
	}
}

// visit says one thing, and then waits for an answer after the echo, which never comes.
func visit(address string) {
	conn, err := net.Dial("tcp", address)
	must(err)
	fmt.Fprintln(conn, "hello")
	io.ReadAll(conn)
}

func main() {
	seconds, clients := argument(1, 10), argument(2, 2000)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	fmt.Println("listening on", listener.Addr())
	go serve(listener)
	for range clients {
		go visit(listener.Addr().String())
	}
	for range seconds {
		time.Sleep(time.Second)
		fmt.Println(runtime.NumGoroutine())
	}
}

func argument(place, usual int) int {
	if len(os.Args) <= place {
		return usual
	}
	n, err := strconv.Atoi(os.Args[place])
	must(err)
	return n
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
