package main

func mistakes(i int, f float32, s uint) {
	_ = 1.5 << 2           // ERROR "shifted operand 1.5 .* must be integer"
	_ = 1.0 << s           // ERROR "shifted operand 1.0 \(type float64\) must be integer"
	var _ float64 = 1 << s // ERROR "shifted operand 1 \(type float64\) must be integer"
	var _ = []int{}[1.0<<s]
	_ = i << -1        // ERROR "negative shift count -1"
	_ = i << f         // ERROR "shift count f .* must be integer"
	_ = i << 1.5       // ERROR "1.5 .* truncated to uint"
	_ = i << "a"       // ERROR "cannot convert .a. .* to type uint"
	_ = string(1 << s) // ERROR "shifted operand 1 \(type string\) must be integer"
	_ = 1 << 2000      // ERROR "invalid shift count 2000"
	_ = 1.0<<s == 1    // ERROR "shifted operand 1.0 \(type float64\) must be integer"
}

func main() {}
