package main

func none() {}

func mistakes(i int, f32 float32, mp map[string]int) {
	len()                              // ERROR "not enough arguments for len\(\) \(expected 1, found 0\)"
	len(1, 2)                          // ERROR "too many arguments for len\(1, 2\) \(expected 1, found 2\)"
	_ = len(1)                         // ERROR "1 .* for built-in len"
	_ = cap(mp)                        // ERROR "mp .* for built-in cap"
	_ = append()                       // ERROR "not enough arguments for append\(\) \(expected 1, found 0\)"
	_ = append(nil, 1)                 // ERROR "invalid append: argument must be a slice; have untyped nil"
	_ = append(1, 1)                   // ERROR "invalid append: argument must be a slice; have 1"
	_ = append([]int{}, "")            // ERROR "cannot use .. .* as int value in argument to append"
	_ = append([]int{}, 1, []int{}...) // ERROR "too many arguments in call to append"
	_ = append([]byte{}, "a"...)
	_ = append([]int{}, "a"...) // ERROR "cannot use .a. .* as \[\]int value in argument to append"
	copy(1, 2)                  // ERROR "invalid copy: argument must be a slice; have 1"
	copy([]int{}, "")           // ERROR "invalid copy: arguments \[\]int\{\} .* and .. .* have different element"
	delete(mp, 1)               // ERROR "cannot use 1 .* as string value in argument to delete"
	delete(i, 1)                // ERROR "i .* is not a map"
	_ = make([]int)             // ERROR "make\(\[\]int\) expects 2 or 3 arguments; found 1"
	_ = make(int)               // ERROR "cannot make int: type must be slice, map, or channel"
	_ = make([]int, -1)         // ERROR "index -1 .* must not be negative"
	_ = make([]int, 2, 1)       // ERROR "length and capacity swapped"
	_ = make([]int, 1.5)        // ERROR "1.5 .* truncated to int"
	_ = make([]int, "")         // ERROR "cannot convert .. .* to type int"
	_ = make(i)                 // ERROR "i \(parameter\) is not a type"
	_ = new(1)
	_ = new(nil)                 // ERROR "use of untyped nil in argument to new"
	_ = new()                    // ERROR "not enough arguments for new\(\) \(expected 1, found 0\)"
	_ = min()                    // ERROR "not enough arguments for min\(\) \(expected 1, found 0\)"
	_ = min(1, "a")              // ERROR "mismatched types untyped int \(previous argument\) and untyped"
	_ = min(i, f32)              // ERROR "mismatched types int \(previous argument\) and float32 \(type of"
	_ = max(mp)                  // ERROR "mp .* cannot be ordered"
	_ = complex(i, i)            // ERROR "arguments have type int, expected floating-point"
	_ = complex(f32, float64(1)) // ERROR "complex\(f32, float64\(1\)\) \(mismatched types float32 and float64\)"
	_ = real(f32)                // ERROR "argument has type float32, expected complex type"
	print(nil)                   // ERROR "use of untyped nil in argument to built-in print"
	println(1 << 100)            // ERROR "cannot use 1 << 100 .* as int value in argument to built-in"
	panic()                      // ERROR "not enough arguments for panic\(\) \(expected 1, found 0\)"
	close(1)                     // ERROR "cannot close non-channel 1"
	_ = none()                   // ERROR "none\(\) \(no value\) used as value"
}

func main() {}
