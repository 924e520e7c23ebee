package main

import (
	"io"
	"time"

	"example.com/stepped/shop"
)

type right uint8

const (
	read right = 1 << iota
	write
	run
)

func twice(n int) int { return 2 * n }

func lines(a, b int) int {
	it := shop.Item{
		Name:  "pen",
		Price: twice(a),
	}
	p := &shop.Item{Name: "ink", Price: b}
	b = twice(
		a * 5,
	)
	if a > 0 &&
		twice(b) > 0 {
		a++
	}
	return it.Price +
		shop.Sell(p) +
		a
}

func choose(n int, word string) int {
	switch n {
	case 5:
		n++
	case 1:
		n += 2
		fallthrough
	case 3:
		n += 3
	case 9:
		n += 4
	}
	switch word {
	case "quit":
		n = 0
	case "add":
		n++
	case "mul":
		n *= 2
	}
	return n
}

func talk() {
	a, b := make(chan int, 1), make(chan int, 1)
	select {
	case v := <-a:
		println(v)
	default:
		a <- 1
	}
	for range 2 {
		select {
		case v := <-a:
			b <- v
		case v := <-b:
			println(v)
		}
	}
}

func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func tidy(n int) {
	println(n)
}

func total() (sum int) {
	defer tidy(sum)
	for i := range upTo(2) {
		sum += i
	}
	return sum + 1
}

func fail() {
	defer func() { recover() }()
	defer tidy(7)
	panic("no")
}

func helper(n int, done chan<- int) {
	done <- n
}

func values() {
	rights, pause, when := read|run, time.Second, time.Unix(86400, 0).UTC()
	box := shop.Box[shop.Item]{Held: shop.Item{Name: "é"}}
	row := struct{ in, Want int }{1, 2}
	var err error = io.EOF
	count := func() int { return row.in }
	runes, some := []rune("hé"), []*shop.Item{nil}
	println(rights, pause, when.Day(), box.Held.Name, err, count(), len(runes), len(some))
}

func drain(n int) (left int) {
	defer func() {
		left = n
	}()
	for {
		if n--; n < 2 {
			return n
		}
	}
}

func main() {
	lines(1, 2)
	choose(1, "add")
	choose(4, "mul")
	talk()
	println(total())
	values()
	done := make(chan int)
	go helper(1, done)
	<-done
	go helper(2, done)
	<-done
	println(drain(3))
	fail()
}
