// After SetTraceback("all"), a panic shows the other goroutines too.
// exit: 2
// stderr: panic: stop
// stderr: main.bystander
package main

import "runtime/debug"

func bystander(c chan bool) {
	c <- true
	<-c
}

func main() {
	c := make(chan bool)
	go bystander(c)
	<-c
	debug.SetTraceback("all")
	panic("stop")
}
