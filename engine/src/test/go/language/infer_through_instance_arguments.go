// The arguments of a generic type are unified loosely, so a channel's direction can be learnt there.
package main

import "fmt"

type Check[T any] func(T)

func expect[T any](value T, _ Check[T]) { fmt.Printf("%T\n", value) }

const places float32 = 2

func main() {
	expect(make(chan int), Check[<-chan int](nil))
	fmt.Println(1 << places)
}
