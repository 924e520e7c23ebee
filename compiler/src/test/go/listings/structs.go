// A struct is copied only when something could change it, and a small one lives in locals.
package p

type vec struct{ x, y int }

func first(v vec) int { return v.x }

func lends(v vec, stored *vec) int {
	return first(v) + first(*stored)
}

func walks(all []vec) vec {
	var sum vec
	for _, v := range all {
		sum.x += v.y
	}
	return sum
}
