package constanttime

// boolToUint8 is an instruction under Go's compiler, and has no working body in Go's source.
func boolToUint8(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
