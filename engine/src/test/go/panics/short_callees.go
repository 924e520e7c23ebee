// Panics that begin in short functions, which translated code calls with no check of its own.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

type stack struct{ items []int }

func (s *stack) top() int { return s.items[len(s.items)-1] }

func (s *stack) twice() int { return s.top() + s.top() }

func (s *stack) checked(reasons chan string) int {
	if len(s.items) == 0 {
		panic("empty: " + <-reasons)
	}
	return s.twice()
}

type topper interface{ top() int }

func frames() (text string) {
	pcs := make([]uintptr, 20)
	all := runtime.CallersFrames(pcs[:runtime.Callers(3, pcs)])
	for more := true; more; {
		var f runtime.Frame
		if f, more = all.Next(); strings.HasPrefix(f.Function, "main.") {
			text += fmt.Sprint(" ", f.Function, ":", f.Line)
		}
	}
	return text
}

func try(how int, s *stack) (sum int) {
	defer func() {
		if r := recover(); r != nil {
			fmt.Println(r, frames())
		}
	}()
	reasons := make(chan string)
	sum = 7
	switch how {
	case 0:
		sum += s.twice()
	case 1:
		if len(s.items) == 0 {
			go func() { reasons <- "no items" }()
		}
		sum += s.checked(reasons)
	case 2:
		sum += []topper{s}[0].top()
	case 3:
		for range 3 {
			sum++
			sum += s.top()
		}
	}
	return sum
}

func main() {
	full := &stack{[]int{1, 2}}
	for how := range 4 {
		sum := 0
		for range 3000 {
			sum += try(how, full)
		}
		fmt.Println(sum, try(how, &stack{}), try(how, nil))
	}
}
