package net

import (
	"internal/posix"
	"os"
	_ "unsafe"
)

func runtime_rand() uint64 { return posix.Random() }

//go:linkname newUnixFile os.net_newUnixFile
func newUnixFile(fd int, name string) *os.File
