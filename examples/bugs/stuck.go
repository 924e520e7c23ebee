// Workers that never learn that the work is done, and a main that waits for them. It always ends in
// a deadlock.
//
//	gmpgo run --seed 1 --trace stuck.html examples/bugs/stuck.go
package main

import (
	"fmt"
	"sync"
)

func work(words <-chan string) {
	for word := range words {
		fmt.Println(word, len(word))
	}
}

func main() {
	words := make(chan string)
	var wg sync.WaitGroup
	for range 2 {
		wg.Go(func() { work(words) })
	}
	for _, word := range []string{"one", "two", "three"} {
		words <- word
	}
	wg.Wait()
}
