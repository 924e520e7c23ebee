// A variable is read after the calls of its statement, and a condition is only jumped on.
package p

var n int

func bump() int {
	n++
	return n
}

func readsLate() int {
	return n + bump()
}

func between(a, b uint8) bool {
	if a < b && b-a < 10 || b == 0 {
		return true
	}
	return false
}
