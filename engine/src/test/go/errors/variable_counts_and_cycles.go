package main

var first = second // ERROR "initialization cycle for first"
var second = read()
var self = self                        // ERROR "initialization cycle: self refers to itself"
var recursive = func() { recursive() } // ERROR "initialization cycle: recursive refers to itself"
var a, b = 1                           // ERROR "assignment mismatch: 2 variables but 1 value"
var c = 1, 2                           // ERROR "extra init expr 2"
var d, e, f = 1, 2                     // ERROR "missing init expr for f"
var g = two()                          // ERROR "multiple-value two\(\) .* in single-value context"
var h, i, j = two()                    // ERROR "assignment mismatch: 3 variables but two returns 2 values"
var init = 1                           // ERROR "cannot declare init - must be func"

type Sized [len(sample)]int // ERROR "invalid recursive type Sized"

var sample [2]*Sized

func read() int       { return first }
func two() (int, int) { return 1, 2 }

func main() {}
