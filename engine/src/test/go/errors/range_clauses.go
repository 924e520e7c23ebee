package main

func mistakes(f32 float32, str string, ch chan int) {
	for range f32 { // ERROR "cannot range over f32"
	}
	for a, b := range 10 { // ERROR "declared and not used: a|range over 10 .* permits only one iteration variable"
	}
	for a, b := range ch { // ERROR "declared and not used: a|range over ch .* permits only one iteration variable"
	}
	for a, b, c := range str { // ERROR "declared and not used: a|declared and not used: b|range clause permits at most two iteration variables"
	}
	for str = range 10 { // ERROR "cannot use 10 .* as string value in range clause"
	}
	for f32 = range 10 { // ERROR "cannot use iteration variable of type float32"
	}
	for _, str = range []int{} { // ERROR "cannot use str .* as string value in assignment"
	}
	for range main { // ERROR "cannot range over main .*: func must be func\(yield func\(...\)"
	}
	for x := range func(func() bool) {} { // ERROR "range over func\(func\(\) bool\) \{\} \(value of type func\(func\(\)"
	}
}

func main() {}
