package main

func mistakes(i int, f32 float32, mp map[int]int, err error, value any, ch chan int) {
	switch nil { // ERROR "use of untyped nil in switch expression"
	}
	switch i {
	case 1, 1, "a", f32: // ERROR "duplicate case 1 .* in expression switch|cannot convert .a. .* to type int|invalid case f32 in switch on i \(mismatched types float32 and"
	default:
	default: // ERROR "multiple defaults"
	}
	switch {
	case 1: // ERROR "cannot convert 1 .* to type bool"
	case true, true:
		fallthrough // ERROR "cannot fallthrough final case in switch"
	}
	switch mp {
	case nil, mp: // ERROR "invalid case mp in switch on mp \(map can only be compared to"
	}
	switch t := err.(type) { // ERROR "t declared and not used"
	case nil, nil, int, 1: // ERROR "duplicate case nil in type switch|impossible type switch case: int|1 is not a type"
		fallthrough // ERROR "cannot fallthrough in type switch"
	case error, error: // ERROR "duplicate case error in type switch"
	}
	switch _ := value.(type) { // ERROR "no new variable on left side of :="
	}
	select {
	case i: // ERROR "select case must be send or receive \(possibly with assignment\)"
	case x := <-ch: // ERROR "declared and not used: x"
	case i = 1: // ERROR "select case must be send or receive \(possibly with assignment\)"
	default:
	default: // ERROR "multiple defaults"
	}
}

func main() {}
