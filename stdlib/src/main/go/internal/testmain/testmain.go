// Package testmain is what package testing and the main that is generated for tests tell each other.
package testmain

// ImportPath names the package under test.
var ImportPath string

// Status is the outcome of the latest M.Run.
var Status int
