//gmpgo:natives text.StringsNatives

// Package rawtext treats bytes as a string without copying them.
package rawtext

// View gives a string that shares the bytes of b. The caller lets go of it before they change.
func View(b []byte) string

// Part gives the bytes of b that a piece of its view shares, with no spare capacity. The piece is not empty.
func Part(b []byte, piece string) []byte
