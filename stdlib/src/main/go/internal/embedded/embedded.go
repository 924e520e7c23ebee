// Package embedded carries files from the loader, which reads them, to package embed.
package embedded

// Files is what an embed.FS is made of.
type Files struct {
	pairs *[]string
}

// Of takes each file's name and then its content, in order of name. The loader writes the call.
func Of(pairs ...string) Files { return Files{&pairs} }

// From yields each name that is not less than first, with its content.
func (f Files) From(first string) func(yield func(name, content string) bool) {
	return func(yield func(name, content string) bool) {
		if f.pairs == nil {
			return
		}
		rest := *f.pairs
		for high := len(rest) / 2; high > 0; {
			if middle := high / 2; rest[2*middle] < first {
				rest, high = rest[2*middle+2:], high-middle-1
			} else {
				high = middle
			}
		}
		for len(rest) > 0 && yield(rest[0], rest[1]) {
			rest = rest[2:]
		}
	}
}
