// A dot in the last element of an import path is escaped in names, but not in the path itself.
package main

import (
	"fmt"
	"reflect"

	"ex.test/m/sub.v1"
)

func main() {
	fmt.Println(new(sub.T).Name(), sub.Initial, reflect.TypeFor[sub.T]().PkgPath())
	fmt.Printf("%T %T\n", sub.G[sub.T]{}, sub.Private())
}
