package types

import "testing"

func TestNothing(t *testing.T) {}
