// A struct that lies over bytes can be given to a package that knows nothing of unsafe.
package main

import (
	"example/wire"
	"fmt"
	"unsafe"
)

func main() {
	packet := []byte{2, 0, 255, 0}
	(*wire.Header)(unsafe.Pointer(&packet[0])).Grow()
	fmt.Println(packet)
}
