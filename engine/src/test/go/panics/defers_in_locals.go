// Defer statements outside loops keep their operands in locals. A panic, a recovery and a Goexit
// must still find just those that have run and whose calls have not been made.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

type point struct{ x, y int }

type log struct{ lines []string }

func (l *log) add(v any)              { l.lines = append(l.lines, fmt.Sprint(v)) }
func (l *log) real(v float64)         { l.add(v) }
func (l *log) word(v int) int         { l.add(v); return v }
func (l *log) point(p point)          { l.add(p) }
func (l *log) many(a, b int, s []int) { l.add(fmt.Sprint(a, b, s)) }
func (l *log) rescue()                { l.add(recover()) }

// fail ends the function in another way for each n, at the step that n names.
func fail(n, step int) {
	if n/4 == step {
		switch n % 4 {
		case 1:
			panic(step)
		case 2:
			runtime.Goexit()
		case 3:
			runtime.Gosched()
		}
	}
}

func kinds(l *log, n int) int {
	f, p := float64(n)/2, point{n, 1}
	fail(n, 0)
	defer l.real(f)
	f++
	fail(n, 1)
	defer l.point(p)
	p.y++
	if n%3 == 0 {
		defer l.many(n, p.y, []int{n})
	}
	fail(n, 2)
	defer l.word(10 / (n - 12))
	fail(n, 3)
	return n
}

func goesOnAfterRecovery(l *log, n int) (result int) {
	defer func() { result++; fail(n, 0) }()
	defer l.rescue()
	defer fail(n, 1)
	defer l.word(n)
	fail(n, 2)
	return 10 * n
}

func branches(l *log, n int) int {
	switch n % 3 {
	case 0:
		defer l.add("first")
		fallthrough
	default:
		defer l.add("default")
		fallthrough
	case 1:
		defer l.add("last")
	}
	if n%2 == 0 {
		goto end
	}
	defer l.add("odd")
end:
	fail(n, 1)
	return n
}

func nilFunc(l *log, n int) int {
	var f func()
	if n%2 == 0 {
		f = func() { l.add("set") }
	}
	defer l.add("after")
	defer f()
	f = nil
	fail(n, 1)
	return n
}

func jumpsBack(l *log, n int) int {
	i := 0
again:
	defer l.word(i)
	if i++; i < 3 {
		goto again
	}
	fail(n, 1)
	return n
}

func neverDefers(l *log, n int) int {
	if false {
		defer l.add("never")
	}
	fail(n, 1)
	return n
}

func run(f func(*log, int) int, n int) string {
	var l log
	done := make(chan bool)
	go func() {
		defer close(done)
		defer l.rescue()
		l.add(f(&l, n))
	}()
	<-done
	return strings.Join(l.lines, ",")
}

func main() {
	for _, f := range []func(*log, int) int{kinds, goesOnAfterRecovery, branches, nilFunc, jumpsBack, neverDefers} {
		for n := range 16 {
			fmt.Print(run(f, n), "; ")
		}
		fmt.Println()
	}
}
