package broken

import "testing"

func TestUndefined(t *testing.T) { missing() }
