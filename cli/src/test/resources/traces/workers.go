// Workers that main starts on one P, for the other Ps to steal.
package main

import "fmt"

func work(sums chan<- int) {
	sum := 0
	for i := range 30000 {
		sum += i
	}
	sums <- sum
}

func main() {
	sums := make(chan int)
	for range 4 {
		go work(sums)
	}
	fmt.Println("<\"é\">", <-sums+<-sums+<-sums+<-sums)
}
