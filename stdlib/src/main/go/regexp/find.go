package regexp

import (
	"internal/rawtext"
	"io"
)

// The methods here are Find(All)?(String)?(Submatch)?(Index)?. All gives up to n successive
// matches, or every one if n is negative; Submatch adds the groups; Index gives byte offsets.

// view spares a copy of all of b, where a search may read only its start.
func view(b []byte) string { return rawtext.View(b) }

// Match reports whether pattern occurs in b.
func Match(pattern string, b []byte) (matched bool, err error) {
	return MatchString(pattern, view(b))
}

// MatchString reports whether pattern occurs in s.
func MatchString(pattern string, s string) (matched bool, err error) {
	re, err := Compile(pattern)
	return err == nil && re.MatchString(s), err
}

// MatchReader reports whether pattern occurs in r.
func MatchReader(pattern string, r io.RuneReader) (matched bool, err error) {
	re, err := Compile(pattern)
	return err == nil && re.MatchReader(r), err
}

func (re *Regexp) Match(b []byte) bool       { return re.MatchString(view(b)) }
func (re *Regexp) MatchString(s string) bool { return occursIn(re.code, re.sets, s) }

func (re *Regexp) MatchReader(r io.RuneReader) bool {
	found, _ := re.searchReader(r, 0)
	return found
}

func (re *Regexp) FindIndex(b []byte) (loc []int)       { return re.FindStringIndex(view(b)) }
func (re *Regexp) FindStringIndex(s string) (loc []int) { return re.locate(s, 1, 1) }

func (re *Regexp) FindReaderIndex(r io.RuneReader) (loc []int) {
	_, loc = re.searchReader(r, 1)
	return loc
}

func (re *Regexp) FindSubmatchIndex(b []byte) []int { return re.FindStringSubmatchIndex(view(b)) }

func (re *Regexp) FindStringSubmatchIndex(s string) []int {
	return re.locate(s, len(re.names), 1)
}

func (re *Regexp) FindReaderSubmatchIndex(r io.RuneReader) []int {
	_, bounds := re.searchReader(r, len(re.names))
	return bounds
}

func (re *Regexp) Find(b []byte) []byte {
	if bounds := re.FindIndex(b); bounds != nil {
		return b[bounds[0]:bounds[1]:bounds[1]]
	}
	return nil
}

func (re *Regexp) FindString(s string) string {
	if bounds := re.FindStringIndex(s); bounds != nil {
		return s[bounds[0]:bounds[1]]
	}
	return ""
}

func (re *Regexp) FindSubmatch(b []byte) [][]byte { return cutBytes(b, re.FindSubmatchIndex(b)) }

func (re *Regexp) FindStringSubmatch(s string) []string {
	return cutString(s, re.FindStringSubmatchIndex(s))
}

func (re *Regexp) FindAll(b []byte, n int) [][]byte {
	return cutBytes(b, re.locate(view(b), 1, n))
}

func (re *Regexp) FindAllString(s string, n int) []string {
	return cutString(s, re.locate(s, 1, n))
}

func (re *Regexp) FindAllIndex(b []byte, n int) [][]int { return re.FindAllStringIndex(view(b), n) }

func (re *Regexp) FindAllStringIndex(s string, n int) [][]int {
	return rows(re.locate(s, 1, n), 2)
}

func (re *Regexp) FindAllSubmatch(b []byte, n int) [][][]byte {
	return rows(cutBytes(b, re.locate(view(b), len(re.names), n)), len(re.names))
}

func (re *Regexp) FindAllStringSubmatch(s string, n int) [][]string {
	return rows(cutString(s, re.locate(s, len(re.names), n)), len(re.names))
}

func (re *Regexp) FindAllSubmatchIndex(b []byte, n int) [][]int {
	return re.FindAllStringSubmatchIndex(view(b), n)
}

func (re *Regexp) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return rows(re.locate(s, len(re.names), n), 2*len(re.names))
}

// Split gives up to n pieces of s between matches, or all of them if n is negative.
func (re *Regexp) Split(s string, n int) []string {
	if n == 0 {
		return nil
	}
	if s == "" && re.expr != "" {
		return []string{""}
	}
	pieces := []string{}
	from, lastStart := 0, 0
	for _, match := range re.FindAllStringIndex(s, n) {
		if len(pieces) == n-1 {
			break
		}
		if match[1] > 0 {
			pieces = append(pieces, s[from:match[0]])
		}
		lastStart, from = match[0], match[1]
	}
	if lastStart < len(s) {
		pieces = append(pieces, s[from:])
	}
	return pieces
}

func cutString(s string, bounds []int) []string {
	if bounds == nil {
		return nil
	}
	pieces := make([]string, len(bounds)/2)
	for i := range pieces {
		if start := bounds[2*i]; start >= 0 {
			pieces[i] = s[start:bounds[2*i+1]]
		}
	}
	return pieces
}

func cutBytes(b []byte, bounds []int) [][]byte {
	if bounds == nil {
		return nil
	}
	pieces := make([][]byte, len(bounds)/2)
	for i := range pieces {
		if start, end := bounds[2*i], bounds[2*i+1]; start >= 0 {
			pieces[i] = b[start:end:end]
		}
	}
	return pieces
}

func rows[E any](all []E, width int) (table [][]E) {
	for ; len(all) > 0; all = all[width:] {
		table = append(table, all[:width:width])
	}
	return table
}
