package shapes

import "testing"

func TestShapes(t *testing.T) {
	Empty()
	t.Log(Word, Sign(0), Sign(2), Sign(3), Clauses(1, nil), Loops([]int{1}), testing.CoverMode())
}
