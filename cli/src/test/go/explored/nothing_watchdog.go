// finds: nothing
// The program exits long before its watchdog would fire.
package main

import (
	"time"
)

func main() {
	time.AfterFunc(time.Minute, func() { panic("too slow") })
}
