// Long switches are searched, and choose as short ones do.
package main

import "fmt"

type named string

type loud int

func (loud) String() string { return "loud" }

type late int

func (late) String() string { return "late" }

func word(s named) string {
	switch s {
	case "z", "y", "x", "w", "v", "u", "t", "s", "r", "q", "p", "o", "n", "m", "l", "k", "j", "i", "h", "g", "f", "e", "d", "c", "b":
		return "letter"
	case "":
		fallthrough
	default:
		return "other"
	case "\xff", "é", "bb", "b\x00":
		return "odd"
	}
}

func kind[T any](v any) string {
	switch v := v.(type) {
	case loud:
		return "exact"
	case fmt.Stringer:
		return "stringer " + v.String()
	case late:
		return "unreached"
	case T:
		return "T"
	case [0]int, [1]int, [2]int, [3]int, [4]int, [5]int, [6]int, [7]int, [8]int, [9]int, [10]int, [11]int, [12]int, [13]int, [14]int, [15]int, [16]int, [17]int, [18]int, [19]int, [20]int, [21]int, [22]int, [23]int:
		return fmt.Sprint(v)
	case nil:
		return "nil"
	case int:
		return fmt.Sprint(v + 1)
	}
	return "none"
}

func main() {
	for _, s := range []named{"", "a", "b", "b\x00", "bb", "m", "z", "zz", "é", "\xff", "\xfe"} {
		fmt.Printf("%q %s\n", s, word(s))
	}
	for _, v := range []any{loud(1), late(1), 1, [0]int{}, [3]int{}, [30]int{}, nil, "s"} {
		fmt.Println(kind[int](v), kind[string](v))
	}
}
