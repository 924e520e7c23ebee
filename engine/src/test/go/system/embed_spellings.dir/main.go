// Quoted patterns, several directives, a group, a named type, and use by an earlier initializer.
package main

import (
	files "embed"
	"fmt"
	"io/fs"
)

type words string

var size = len(phrase)

var (
	//go:embed "a b.txt"
	phrase words

	//go:embed `a b.txt` parts/[^i.]*
	//go:embed parts/inner
	tree files.FS

	none files.FS
)

func main() {
	fmt.Println(phrase, size)
	fs.WalkDir(tree, ".", func(name string, d fs.DirEntry, _ error) error {
		content, err := tree.ReadFile(name)
		fmt.Printf("%s %q %v\n", name, content, err)
		return nil
	})
	fmt.Println(none.ReadDir("."))
	fmt.Println(tree.ReadDir("parts/raw"))
}
