package strings

import "io"

// Replacer makes several replacements in one pass. Goroutines may share one.
type Replacer struct {
	// candidates has, for each byte, the pairs that can match where it stands, in the order given.
	candidates [256][]replacement
	atEnd      []replacement // those whose old text is empty
}

type replacement struct{ old, new string }

// NewReplacer takes pairs of old and new text. Where several match, the earliest pair wins.
func NewReplacer(oldnew ...string) *Replacer {
	if len(oldnew)%2 != 0 {
		panic("strings.NewReplacer: odd argument count")
	}
	r := &Replacer{}
	for i := 0; i < len(oldnew); i += 2 {
		pair := replacement{oldnew[i], oldnew[i+1]}
		if pair.old != "" {
			r.candidates[pair.old[0]] = append(r.candidates[pair.old[0]], pair)
			continue
		}
		for first := range r.candidates {
			r.candidates[first] = append(r.candidates[first], pair)
		}
		r.atEnd = append(r.atEnd, pair)
	}
	return r
}

// Replace gives s with the replacements made.
func (r *Replacer) Replace(s string) string {
	var b Builder
	written := 0
	for at := 0; at < len(s); {
		next := at + 1
		matchedEmpty := false
		for _, pair := range r.candidates[s[at]] {
			if pair.old == "" && matchedEmpty || !HasPrefix(s[at:], pair.old) {
				continue
			}
			b.WriteString(s[written:at])
			b.WriteString(pair.new)
			written = at + len(pair.old)
			if matchedEmpty = pair.old == ""; !matchedEmpty {
				next = written
				break
			}
		}
		at = next
	}
	if written == 0 && r.atEnd == nil {
		return s
	}
	b.WriteString(s[written:])
	if r.atEnd != nil {
		b.WriteString(r.atEnd[0].new)
	}
	return b.String()
}

// WriteString writes Replace(s) to w.
func (r *Replacer) WriteString(w io.Writer, s string) (n int, err error) {
	return io.WriteString(w, r.Replace(s))
}
