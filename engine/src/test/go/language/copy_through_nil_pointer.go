// Copying a struct or an array from or to a nil pointer panics, whatever the value holds.
package main

import "fmt"

type flat struct{ x, y int }

type nested struct {
	inner flat
	array [2]int
}

func assign[T any](to, from *T) {
	defer func() { fmt.Printf("%T: %v\n", to, recover()) }()
	*to = *from
}

func bothWays[T any]() {
	assign(new(T), nil)
	assign(nil, new(T))
}

func main() {
	bothWays[flat]()
	bothWays[nested]()
	bothWays[struct{}]()
	bothWays[[2]flat]()
}
