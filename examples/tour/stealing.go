// Twelve pieces of work, all started on one P.
//
//	gmpgo run --seed 1 --trace stealing.html examples/tour/stealing.go
//
// Look for: idle Ps each taking half of a ring, and each thread that finds work starting the next.
package main

import "fmt"

func countPrimes(below int, counts chan<- int) {
	count := 0
	for n := 2; n < below; n++ {
		divisor := 2
		for divisor*divisor <= n && n%divisor != 0 {
			divisor++
		}
		if divisor*divisor > n {
			count++
		}
	}
	counts <- count
}

func main() {
	counts := make(chan int)
	for i := range 12 {
		go countPrimes(5000+500*i, counts)
	}
	total := 0
	for range 12 {
		total += <-counts
	}
	fmt.Println(total)
}
