package user

import "example.com/tested/cover/shapes"

func Describe(n int) string { return "it is " + shapes.Sign(n) }
