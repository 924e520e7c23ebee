// Slices and strings that translated code passes as their parts.
package main

import (
	"fmt"
	"runtime"
)

type bytesOf []byte

func (b bytesOf) first() byte { return b[0] }

func describe(b []byte) (isNil bool, length, capacity int) { return b == nil, len(b), cap(b) }

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		runtime.Gosched()
		total += n
	}
	return total
}

func halves(numbers []int) int {
	if len(numbers) < 2 {
		return sum(numbers)
	}
	return 2*halves(numbers[:len(numbers)/2]) + halves(numbers[len(numbers)/2:])
}

func even(s string) bool { return len(s) == 0 || odd(s[1:]) }
func odd(s string) bool  { return len(s) > 0 && s[0] != '!' && even(s[1:]) }

func longer(b []byte, s string) []byte { return append(b[:len(b)+1], s...) }

func corner(table *[3]int) int {
	table[0]++
	return table[2]
}

func main() {
	b := []byte("abcdefgh")[:6:8]
	fmt.Println(describe(nil))
	fmt.Println(describe(b[2:2]))
	fmt.Println(describe(b[1:]))
	var f func([]int) int = halves
	numbers := []int{1, 2, 3, 4, 5, 6, 7}
	fmt.Println(halves(numbers[1:]), f(numbers[2:]), f(nil))
	fmt.Println(even("xabcd"[1:]), even("abc"), even("a!"), odd(""))
	fmt.Printf("%s %s %s\n", longer(b[1:3], "xyz"[1:]), longer(b[4:], "long"), b)
	var firster interface{ first() byte } = bytesOf(b[2:])
	fmt.Println(firster.first(), bytesOf(b[1:]).first())
	fmt.Println(corner((*[3]int)(numbers[2:])), numbers)
	for _, faulty := range []func(){
		func() { corner(nil) },
		func() { bytesOf(b[3:3]).first() },
		func() { longer(b[2:8], "") },
	} {
		func() {
			defer func() { fmt.Println(recover()) }()
			faulty()
		}()
	}
}
