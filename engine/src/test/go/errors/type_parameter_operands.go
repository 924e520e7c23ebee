package main

func keys[N int | float64]() {
	_ = map[N]bool{1: true, 1.0: true} // ERROR "duplicate key 1"
}

func none[T interface {
	int
	string
}](x T) bool {
	return x == x // ERROR "empty type set"
}

func main() {}
