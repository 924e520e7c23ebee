// Package testmain is what package testing shares with synctest and with the main that is generated for tests.
package testmain

// ImportPath names the package under test.
var ImportPath string

// Status is the outcome of the latest M.Run.
var Status int

// RunInBubble is package testing's part of synctest.Test, which passes on its two arguments.
var RunInBubble func(t, f any) (passed bool)
