package main

func grow[T any](x T) { grow(&x) } // ERROR "instantiation cycle:"

func main() {}
