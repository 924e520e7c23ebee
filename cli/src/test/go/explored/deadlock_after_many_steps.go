// finds: deadlock
// Only one of the long runs gets as far as the last line.
package main

func main() {
	c := make(chan int, 1)
	for i := range 4000 {
		c <- i
		<-c
	}
	<-c
}
