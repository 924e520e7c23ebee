package main

func text[T ~string | ~[]byte](x T) {
	_ = x[0]
	x[0] = 1 // ERROR "cannot assign to x\[0\] \(neither addressable nor a map index"
	_ = x[1:]
	_ = x[1:2:3] // ERROR "3-index slice of string"
	_ = append([]byte{}, x...)
	copy([]byte{}, x)
	_ = string(x)
	_ = []byte(x)
	_ = T("a")
	_ = len(x)
	_ = cap(x)    // ERROR "x .* for built-in cap"
	for range x { // ERROR "cannot range over x .*: string and \[\]byte have different"
	}
	_ = x + x     // ERROR "operator \+ not defined on x"
	_ = x == x    // ERROR "x == x \(incomparable types in type set\)"
	_ = x == nil  // ERROR "x == nil \(mismatched types T and untyped nil\)"
	var _ T = "a" // ERROR "cannot use .a. .* as T value in variable declaration"
}
func anything[T any](x T) {
	_ = x == x        // ERROR "x == x \(incomparable types in type set\)"
	_ = x < x         // ERROR "x < x \(type parameter T cannot use operator <\)"
	_ = x.(int)       // ERROR "cannot use type assertion on type parameter value x"
	switch x.(type) { // ERROR "cannot use type switch on type parameter value x"
	}
	switch any(x).(type) {
	case T, int:
	case []T:
	}
	var _ T = nil // ERROR "cannot use nil as T value in variable declaration"
	var _ T = 0   // ERROR "cannot use 0 .* as T value in variable declaration"
	_ = T(0)      // ERROR "cannot convert 0 .* to type T: T does not contain specific types"
	_ = T{}       // ERROR "invalid composite literal type T \(no common underlying type\)"
	x()           // ERROR "cannot call x .*: no specific type"
	<-x           // ERROR "cannot receive from x .*: no specific channel type"
	x <- 1        // ERROR "cannot send to x .*: no specific channel type"
	_ = *x        // ERROR "cannot indirect x"
	_ = x[0]      // ERROR "cannot index x"
	_ = x[:]      // ERROR "cannot slice x .*: no specific type in T"
	_ = len(x)    // ERROR "x .* for built-in len"
	x.foo()       // ERROR "x.foo undefined \(type T has no field or method foo\)"
	for range x { // ERROR "cannot range over x .*: no specific type"
	}
	_ = make(T)     // ERROR "cannot make T: no specific type"
	var _ map[T]int // ERROR "invalid map key type T \(missing comparable constraint\)"
	var _ any = x
	_ = int(x) // ERROR "cannot convert x .* to type int"
	var p *T
	p.foo()            // ERROR "p.foo undefined \(type \*T is pointer to type parameter, not type"
	x++                // ERROR "x\+\+ \(non-numeric type T\)"
	_ = -x             // ERROR "operator - not defined on x"
	type L struct{ T } // ERROR "embedded field type cannot be a \(pointer to a\) type parameter"
	type M T           // ERROR "cannot use a type parameter as RHS in type declaration"
	switch x {         // ERROR "cannot switch on x .* \(T is not comparable\)"
	}
	clear(x)         // ERROR "cannot clear x .*: argument must be \(or constrained by\) map or"
	close(x)         // ERROR "cannot close non-channel x"
	delete(x, 1)     // ERROR "x .* is not a map"
	_ = append(x, 1) // ERROR "invalid append: argument must be a slice; have x"
	_ = min(x, x)    // ERROR "x .* cannot be ordered"
	_ = real(x)      // ERROR "argument has type T, expected complex type"
}
func channels[C chan int | <-chan int, D chan int | chan string, F func() | func(int)](c C, d D, f F) {
	<-c
	c <- 1   // ERROR "cannot send to c .*: receive-only channel <-chan int"
	close(c) // ERROR "cannot close receive-only channel c"
	<-d      // ERROR "cannot receive from d .*: channels chan int and chan string have"
	close(d)
	_ = make(D)   // ERROR "cannot make D: channels chan int and chan string have different"
	f()           // ERROR "cannot call f .*: func\(\) and func\(int\) have different underlying"
	for range d { // ERROR "cannot range over d .*: channels chan int and chan string have"
	}
	for range c {
	}
}
func composites[S struct{ x int }, P *struct{ x int }, A [3]int | [4]int, M map[int]int | []int](s S, p P, a A, m M) {
	_ = s.x // ERROR "s.x undefined \(type S has no field or method x\)"
	_ = p.x // ERROR "p.x undefined \(type P has no field or method x\)"
	_ = S{1}
	_ = []P{{1}}
	_ = a[3]         // ERROR "index 3 out of bounds \[0:3\]"
	_ = a[:]         // ERROR "cannot slice a .*: \[3\]int and \[4\]int have different underlying"
	_ = m[0]         // ERROR "cannot index m"
	const n = len(a) // ERROR "len\(a\) .* is not constant"
	var _ struct{ x int } = s
	s = struct{ x int }{}
}
func main() {}
