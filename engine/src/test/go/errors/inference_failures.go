package main

type MyInt int
type Getter[T any] interface{ Get() T }

func id[T any](x T) T                        { return x }
func two[T any](a, b T) T                    { return a }
func conv[A, B ~int | ~float64](a A) B       { return B(a) }
func apply[T, U any](x []T, f func(T) U) []U { return nil }
func sum[S ~[]E, E ~int](s S) (e E)          { return }
func none[T any]()                           {}
func get[T any](g Getter[T]) T               { return g.Get() }

func main() {
	_ = id(nil) // ERROR "in call to id, cannot infer T"
	_ = id      // ERROR "cannot use generic function id without instantiation"
	_ = id[int]
	_ = id[int, int] // ERROR "got 2 type arguments but want 1"
	_ = (id)(1)      // ERROR "cannot use generic function id without instantiation"
	var _ func(int) int = id
	var _ func(int) string = id // ERROR "inferred type func\(x int\) int for func\(x T\) T does not match"
	var _ any = id              // ERROR "cannot use generic function id without instantiation"
	_ = two(1, 2.5)
	_ = two(1, "a")           // ERROR "in call to two, mismatched types untyped int and untyped string"
	_ = two(MyInt(1), int(2)) // ERROR "cannot use int\(2\) .* as MyInt value in argument to two"
	_ = two(int(2), 2.5)      // ERROR "cannot use 2.5 .* as int value in argument to two \(truncated\)"
	_ = conv[int](1)          // ERROR "in call to conv\[int\], cannot infer B"
	_ = conv[int, float64](1)
	_ = conv[string, int]("") // ERROR "string does not satisfy ~int \| ~float64 \(string missing in ~int"
	_ = apply([]int{}, id)
	_ = apply([]int{}, conv)                          // ERROR "in call to apply, cannot infer U"
	_ = apply([]int{}, conv[int])                     // ERROR "in call to apply, cannot infer U"
	_ = apply(1, id)                                  // ERROR "in call to apply, cannot infer T"
	_ = apply([]int{}, func(string) int { return 0 }) // ERROR "in call to apply, type func\(string\) int of func\(string\) int \{…\}"
	_ = apply(nil, func(string) int { return 0 })
	_ = sum([]MyInt{})
	_ = sum([]string{})     // ERROR "in call to sum, E \(type string\) does not satisfy ~int"
	_ = sum(1)              // ERROR "in call to sum, cannot infer E"
	none()                  // ERROR "in call to none, cannot infer T"
	_ = get(1)              // ERROR "in call to get, cannot infer T"
	_ = []func(int) int{id} // ERROR "cannot use generic function id without instantiation"
}
