// finds: leak
// The sender wakes long after the receiver has given up.
package main

import (
	"time"
)

func main() {
	result := make(chan int)
	go func() {
		time.Sleep(5 * time.Second)
		result <- 1
	}()
	select {
	case <-result:
	case <-time.After(2 * time.Second):
	}
}
