package main

type greeting string

func main() { panic("a test does not run main") }
