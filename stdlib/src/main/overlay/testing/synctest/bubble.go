package synctest

import "testing"

//go:linkname testingSynctestTest testing.testingSynctestTest
func testingSynctestTest(t *testing.T, f func(*testing.T)) bool
