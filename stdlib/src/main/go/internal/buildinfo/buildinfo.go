// Package buildinfo tells the library how the program was built, and the settings of GODEBUG.
package buildinfo

//gmpgo:natives runtime.GodebugNatives

// The engine links its own versions of these two ahead of them, if it has something to say.

func defaultGodebug() string { return "" }

// Text is what debug.ReadBuildInfo reports, as debug.ParseBuildInfo reads it.
func Text() string { return "" }

// Godebug returns a setting's value: from the environment, or else from the build, or else "".
// It neither synchronizes nor races.
func Godebug(name string) string { return setting(defaultGodebug(), name) }

func setting(defaults, name string) string

// GodebugChanged is told the variable's new value whenever the program sets or unsets it.
func GodebugChanged(value string) { replaceVariable(value) }

func replaceVariable(value string)
