// An unexported method is shown with its package's name, which need not end the import path.
package main

import (
	"fmt"

	shapes "example.com/names/shapes/v2"
)

func main() {
	fmt.Printf("%T %T\n", shapes.Sealed, new(interface{ own() }))
}
