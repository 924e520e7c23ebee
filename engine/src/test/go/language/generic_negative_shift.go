// A constant converted to a type parameter is no constant, so a negative count panics at run time.
package main

import "fmt"

func shift[T int | int8](x int) int {
	defer func() { fmt.Println(recover()) }()
	return x << T(-1)
}

func main() {
	shift[int](1)
	shift[int8](1)
}
