// A small struct behaves alike whether it is used by its fields or as a whole.
package main

import "fmt"

type vec struct{ x, y float64 }

type ray struct {
	origin, dir vec
	name        string
}

func (a vec) plus(b vec) vec { return vec{a.x + b.x, a.y + b.y} }

func noisy(n float64) float64 { fmt.Println("evaluated", n); return n }

func partlyWritten() (r ray) {
	defer func() { fmt.Println(recover()) }()
	r.dir.y = 2
	var missing *ray
	r = *missing
	return ray{name: "unreached"}
}

func main() {
	v := vec{1, 2}
	v = vec{v.y, v.x}
	w := vec{y: 5}
	v, w.x = w, v.x
	fmt.Println(v, w)

	r := ray{dir: vec{1, 1}}
	for range 3 {
		var step ray
		step.dir.x++
		r.origin = r.origin.plus(r.dir).plus(step.dir)
	}
	r.origin, r.dir = r.dir, r.origin
	fmt.Println(r, r == ray{vec{1, 1}, vec{6, 3}, ""})

	onlyY := vec{noisy(1), noisy(2)}
	fmt.Println(onlyY.y)

	rays := []ray{{name: "a"}, {name: "b"}}
	for i, each := range rays {
		rays[i].name = "changed"
		fmt.Println(each.name)
	}
	fmt.Println(partlyWritten())
}
