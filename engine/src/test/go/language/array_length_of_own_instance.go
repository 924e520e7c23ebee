// A type's length may be measured on an instance that holds the type, if no size is needed.
package main

import "fmt"

type G[P any] struct{ x P }

type T [len([1]G[T]{})]int

func main() { fmt.Println(T{}) }
