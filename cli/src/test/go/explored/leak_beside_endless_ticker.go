// finds: leak
// Main has returned, and the ticker that lives on never touches the channel.
package main

import (
	"time"
)

var results = make(chan int)

func main() {
	go func() { results <- 1 }()
	go func() {
		for {
			time.Sleep(time.Millisecond)
		}
	}()
}
