// A map whose keys are pointers prints in the order in which they were made, as it tends to in Go.
package main

import "fmt"

type task struct{ name string }

func (t *task) String() string { return t.name }

func main() {
	tasks := []task{{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}}
	positions := map[*task]int{}
	for i := range tasks {
		positions[&tasks[i]] = i
	}
	fmt.Println(positions)
}
