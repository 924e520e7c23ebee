package main

func main() {
	text := "abc"
	defer (println(text)) // ERROR "expression in defer must not be parenthesized"
	_ = []int{}[1::2] // ERROR "middle index required in 3-index slice"
	var _ int = text // ERROR "cannot use text .* as int value in variable declaration"
}
