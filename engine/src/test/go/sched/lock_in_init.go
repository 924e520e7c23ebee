// A lock taken in init lasts into main, even after a spare unlock.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

func init() {
	runtime.UnlockOSThread()
	runtime.LockOSThread()
}

func main() {
	buf := make([]byte, 256)
	fmt.Println(strings.Contains(string(buf[:runtime.Stack(buf, false)]), "locked to thread"))
}
