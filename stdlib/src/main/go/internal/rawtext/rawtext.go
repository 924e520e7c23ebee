//gmpgo:natives text.StringsNatives

// Package rawtext treats bytes as a string without copying them.
package rawtext

// View gives a string that shares the bytes of b. The caller lets go of it before they change.
func View(b []byte) string
