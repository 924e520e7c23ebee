package hooked

import _ "unsafe"

//go:linkname hook
func hook() string

func Call() string { return hook() }
