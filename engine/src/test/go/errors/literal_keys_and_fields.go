package main

type V struct{ Name string }
type Outer struct{ V }

func mistakes(i int) {
	_ = V{name: ""}                               // ERROR "unknown field name in struct literal of type V, but does have"
	_ = V{"", ""}                                 // ERROR "too many values in struct literal of type V"
	_ = V{Name: "", Name: ""}                     // ERROR "duplicate field name Name in struct literal"
	_ = Outer{Name: ""}                           // ERROR "unknown field Name in struct literal of type Outer"
	_ = []int{0: 1, 0: 2}                         // ERROR "duplicate index 0 in array or slice literal"
	_ = []int{-1: 1}                              // ERROR "index -1 .* must not be negative"
	_ = []int{i: 1}                               // ERROR "index i must be integer constant"
	_ = [1]int{1, 2}                              // ERROR "index 1 is out of bounds \(>= 1\)"
	_ = [...]int{5: 1}[6]                         // ERROR "index 6 out of bounds \[0:6\]"
	_ = map[int]int{1: 1, 1: 2}                   // ERROR "duplicate key 1 in map literal"
	_ = map[any]int{1: 1, 1.0: 2, "a": 1, "a": 2} // ERROR "duplicate key .a. in map literal"
	_ = map[int]int{1}                            // ERROR "missing key in map literal"
	_ = int{}                                     // ERROR "invalid composite literal type int"
	_ = []int{{1}}                                // ERROR "invalid composite literal element type int"
}

func main() {}
