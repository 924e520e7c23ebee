package calc_test

import (
	"fmt"
	"testing"

	"example.com/tested/calc"
)

func TestExternal(t *testing.T) {
	if calc.Double(2) != 4 {
		t.Fatal("wrong")
	}
}

func ExampleAdd() {
	// Not this comment.
	fmt.Println(calc.Add(1, 2), "// Output: nor this string")
	fmt.Println()
	fmt.Println("\tcafé \\ \"")
	// Output:
	// 3 // Output: nor this string
	//
	//	café \ "
}

func Example_unordered() {
	fmt.Println("b\na")
	/* Unordered output:
a
b
	*/
}

func Example_sameLine() {
	fmt.Println(1) // output: 1
}

func Example_notRun() { panic("an example with no output is only compiled") }
