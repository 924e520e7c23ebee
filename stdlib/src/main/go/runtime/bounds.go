package runtime

//gmpgo:natives runtime.BoundsNatives

// panicSliceBounds is what the compiler calls for an unsigned bound of 2^63 or more.
func panicSliceBounds(low, high, max int, hasMax bool, unsigned, limit int, isLength bool) int
