// The launcher runs this to list the classes that even the smallest program needs.
package main

import "fmt"

func main() { fmt.Println("hello") }
