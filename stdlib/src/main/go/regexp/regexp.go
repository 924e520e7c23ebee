// Package regexp searches text with regular expressions of RE2's syntax, in linear time.
package regexp

import (
	"strconv"
	"strings"
)

// Regexp is a compiled expression. All its methods but Longest are safe for concurrent use.
type Regexp struct {
	expr    string
	names   []string
	longest bool
	program
}

// Compile parses an expression whose first alternative to match wins, as in Perl.
func Compile(expr string) (*Regexp, error) { return compile(expr, false) }

// CompilePOSIX parses an expression of egrep's syntax, whose longest match wins.
func CompilePOSIX(expr string) (*Regexp, error) { return compile(expr, true) }

// MustCompile is Compile with a panic in place of an error.
func MustCompile(str string) *Regexp { return mustCompile(str, false, "Compile") }

// MustCompilePOSIX is CompilePOSIX with a panic in place of an error.
func MustCompilePOSIX(str string) *Regexp { return mustCompile(str, true, "CompilePOSIX") }

func mustCompile(expr string, posix bool, function string) *Regexp {
	re, err := compile(expr, posix)
	if err == nil {
		return re
	}
	quoted := "`" + expr + "`"
	if !strconv.CanBackquote(expr) {
		quoted = strconv.Quote(expr)
	}
	panic("regexp: " + function + "(" + quoted + "): " + err.Error())
}

func compile(expr string, posix bool) (*Regexp, error) {
	tree, names, fault := parse(expr, posix)
	if fault != nil {
		return nil, fault
	}
	return &Regexp{expr, names, posix, newProgram(tree)}, nil
}

// Longest makes the longest match win from now on.
func (re *Regexp) Longest() { re.longest = true }

// Copy gives a Regexp on which Longest can be called without affecting re.
func (re *Regexp) Copy() *Regexp { return new(*re) }

func (re *Regexp) String() string { return re.expr }

// NumSubexp counts the capturing groups.
func (re *Regexp) NumSubexp() int { return len(re.names) - 1 }

// SubexpNames gives the name of each group, starting with the empty one of the whole match.
func (re *Regexp) SubexpNames() []string { return re.names }

// SubexpIndex gives the first group with this name, or -1.
func (re *Regexp) SubexpIndex(name string) int {
	for i, candidate := range re.names {
		if candidate == name && name != "" {
			return i
		}
	}
	return -1
}

func (re *Regexp) AppendText(b []byte) ([]byte, error) { return append(b, re.expr...), nil }
func (re *Regexp) MarshalText() ([]byte, error)        { return re.AppendText(nil) }

func (re *Regexp) UnmarshalText(text []byte) error {
	compiled, err := Compile(string(text))
	if err == nil {
		*re = *compiled
	}
	return err
}

const metacharacters = `\.+*?()|[]{}^$`

// QuoteMeta gives an expression that matches exactly s.
func QuoteMeta(s string) string {
	var quoted []byte
	for i := range len(s) {
		if strings.IndexByte(metacharacters, s[i]) >= 0 {
			quoted = append(quoted, '\\')
		}
		quoted = append(quoted, s[i])
	}
	return string(quoted)
}
