// append evaluates all its values before it stores any, and range sees an array as it was.
package main

import "fmt"

type pair struct{ a, b int }

var (
	fixed    = [2]pair{{1, 2}, {3, 4}}
	inPart   = [2]pair{{1, 2}, {3, 4}}
	byMethod = [2]pair{{1, 2}, {3, 4}}
	bySlice  = [2]pair{{1, 2}, {3, 4}}
	byInit   = [2]pair{{1, 2}, {3, 4}}
	change   = func() { byInit[1].a++ }
)

func (p *pair) bump() { p.a++ }

func larger(x, y pair) (pair, bool) {
	if x.a > y.a {
		return x, true
	}
	return y, false
}

func main() {
	for i, p := range fixed {
		p.a += i
		fmt.Print(p)
	}
	for _, p := range inPart {
		inPart[1].a++
		fmt.Print(p)
	}
	for _, p := range byMethod {
		byMethod[1].bump()
		fmt.Print(p)
	}
	for _, p := range bySlice {
		clear(bySlice[:])
		fmt.Print(p)
	}
	for _, p := range byInit {
		change()
		fmt.Print(p)
	}
	fmt.Println(fixed)
	fmt.Println(larger(fixed[1], fixed[0]))
	fmt.Println(larger(fixed[0], fixed[1]))

	pairs := []pair{{1, 1}, {2, 2}, {3, 3}}
	second := &pairs[1]
	fmt.Println(append(pairs[:1], pairs[2], pairs[1]), *second)
	fmt.Println(append(pairs[:2], pair{}, fixed[0]), pairs)
	fmt.Println(append([]any(nil), 1, "two", fixed[1]))
}
