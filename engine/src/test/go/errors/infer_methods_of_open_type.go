// A constraint's methods teach nothing about a type that is itself written with type parameters.
package main

type Box[E any] struct{}

func (Box[E]) Size() int { return 0 }

func measure[E any, B interface {
	Box[E]
	Size() N
}, N any](E) {
}

func main() {
	measure(int8(1)) // ERROR "cannot infer N"
}
