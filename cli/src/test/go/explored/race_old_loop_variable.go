// finds: race
// Before Go 1.22 all the iterations of a loop share its variables.

//go:build go1.21

package main

func main() {
	done := make(chan int, 2)
	for _, pair := range [][2]int{{1, 2}, {3, 4}} {
		go func() { done <- pair[0] }()
	}
	<-done
	<-done
}
