// Write on a UDP socket that is not connected has nowhere to send to.
package main

import (
	"errors"
	"fmt"
	"net"
)

func main() {
	c, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		panic(err)
	}
	defer c.Close()
	n, err := c.Write([]byte("x"))
	fmt.Println(n, errors.Unwrap(err))
}
