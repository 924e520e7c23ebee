// Package embedded carries files from the loader, which reads them, to package embed.
package embedded

// Files is what an embed.FS is made of.
type Files struct {
	pairs *[]string
}

// Of takes each file's name and then its content. The loader writes the call.
func Of(pairs ...string) Files { return Files{&pairs} }

// All yields each name with its content.
func (f Files) All(yield func(name, content string) bool) {
	for i := 0; f.pairs != nil && i < len(*f.pairs) && yield((*f.pairs)[i], (*f.pairs)[i+1]); i += 2 {
	}
}
