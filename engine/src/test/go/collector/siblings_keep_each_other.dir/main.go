// A weak pointer into a variable, or a cleanup for a part of it, waits for all of the variable.
package main

import (
	"fmt"
	"runtime"
	"time"
	"weak"

	"example.com/m/parts"
)

var (
	siblings []any
	isAlive  []func() bool
	cleaned  = make(chan bool, 7)
)

//go:noinline
func watch[T any](take func() (*T, any)) {
	target, sibling := take()
	runtime.GC()
	w := weak.Make(target)
	runtime.AddCleanup(target, func(c chan bool) { c <- true }, cleaned)
	siblings = append(siblings, sibling)
	isAlive = append(isAlive, func() bool { return w.Value() != nil && weak.Make(w.Value()) == w })
}

func report() {
	runtime.GC()
	for _, test := range isAlive {
		fmt.Print(test(), " ")
	}
	fmt.Println()
}

func main() {
	watch(parts.FieldAndStruct)
	watch(parts.TwoStructs)
	watch(parts.FieldAndArray)
	watch(parts.StructAndArray)
	watch(parts.TwoArrays)
	watch(parts.TwoElements)
	watch(parts.ElementAndArray)
	report()
	report()
	time.Sleep(10 * time.Millisecond)
	fmt.Println(len(cleaned))
	siblings = nil
	report()
	for range isAlive {
		<-cleaned
	}
}
