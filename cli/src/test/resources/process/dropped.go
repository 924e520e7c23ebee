// Opens, and drops, many more files and sockets than may be open at once.
// Under Go the outcome depends on when it happens to collect.
package main

import (
	"fmt"
	"net"
	"os"
)

func main() {
	for i := range 3000 {
		_, err := os.Open(os.DevNull)
		if err == nil {
			_, err = net.ListenPacket("udp", "127.0.0.1:0")
		}
		if err != nil {
			fmt.Println(i, err)
			return
		}
	}
	fmt.Println("never ran out")
}
