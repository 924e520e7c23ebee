// Only a variable that is assigned after its capture needs a cell.
package p

func copied(n int) func() int {
	n++
	return func() int { return n }
}

func shared(n int) func() {
	return func() { n++ }
}
