package main

func wrap[P any]() { // ERROR "instantiation cycle:"
	type Local int
	wrap[Local]()
}

func main() {}
