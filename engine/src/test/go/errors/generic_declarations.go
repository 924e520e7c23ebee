package main

type MyInt int
type List[T any] struct{ head T }

type (
	SelfBound[T T]                      struct{}  // ERROR "cannot use a type parameter as constraint"
	Bare[T any]                         T         // ERROR "cannot use a type parameter as RHS in type declaration"
	Overlap[T interface{ int | ~int }]  struct{}  // ERROR "overlapping terms ~int and int"
	Tilde[T ~MyInt]                     struct{}  // ERROR "invalid use of ~ \(underlying type of MyInt is int\)"
	Methods[T interface{ int | error }] struct{}  // ERROR "cannot use error in union \(error contains methods\)"
	Twice[T, T any]                     int       // ERROR "T redeclared in this block"
	Union[T int | comparable]           int       // ERROR "cannot use comparable in union"
	Loop[T any]                         = Loop[T] // ERROR "invalid recursive type: Loop refers to itself"
)

type Tree[T any] struct {
	left Tree[T] // ERROR "invalid recursive type: Tree refers to itself"
}

type Holder struct{ list List[Holder] } // ERROR "invalid recursive type Holder"

func (l List) bare()         {} // ERROR "cannot use generic type List\[T any\] without instantiation"
func (l *List[T, U]) extra() {} // ERROR "receiver declares 2 type parameters, but receiver base type"
func (l List[*T]) pointer()  {} // ERROR "receiver type parameter \*T must be an identifier"
func (l List[T]) head()      {} // ERROR "field and method with the same name head"
func (m MyInt[T]) plain()    {} // ERROR "MyInt is not a generic type"
func clash[T any](T int)     {} // ERROR "T redeclared in this block"

func main() {}
