package testing

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// subtestName gives the full name of a new subtest, with a number if its own is empty or taken.
func (c *common) subtestName(name string) string {
	if c.parent == nil {
		return name
	}
	name = printable(name)
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.subtestNames == nil {
		c.subtestNames = map[string]int{}
	}
	unique := name
	for unique == "" || c.subtestNames[unique] > 0 {
		unique = fmt.Sprintf("%s#%02d", name, c.subtestNames[name])
		c.subtestNames[name]++
	}
	c.subtestNames[unique]++
	return c.name + "/" + unique
}

func printable(name string) string {
	var out strings.Builder
	for _, r := range name {
		if unicode.IsSpace(r) {
			out.WriteByte('_')
		} else if strconv.IsPrint(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// filter is a pattern of -run, -skip or -bench: alternatives, each with an expression for each level of a name.
type filter [][]*regexp.Regexp

// newFilter splits pattern at the bars and slashes outside brackets. It ends the program if a part is malformed.
func newFilter(flagName, pattern string) (f filter) {
	if pattern == "" {
		return nil
	}
	var levels []*regexp.Regexp
	start, classes, groups := 0, 0, 0
	for i := 0; i <= len(pattern); i++ {
		c := byte('|')
		if i < len(pattern) {
			c = pattern[i]
		}
		switch {
		case i == len(pattern) || (c == '/' || c == '|') && classes == 0 && groups == 0:
			expression, err := regexp.Compile(printable(pattern[start:i]))
			if err != nil {
				fmt.Fprintf(os.Stderr, "testing: invalid regexp for element %d of %s (%q): %s\n", len(levels), flagName, pattern[start:i], err)
				os.Exit(1)
			}
			if levels, start = append(levels, expression), i+1; c == '|' {
				f, levels = append(f, levels), nil
			}
		case c == '\\' && i+1 < len(pattern):
			i++
		case c == '[':
			classes++
		case c == ']':
			classes = max(classes-1, 0)
		case c == '(' && classes == 0:
			groups++
		case c == ')' && classes == 0:
			groups--
		}
	}
	return f
}

// match reports whether name fits an alternative as far as both go, and whether all of that was used.
func (f filter) match(name string) (matches, wholly bool) {
	parts := strings.Split(name, "/")
alternatives:
	for _, levels := range f {
		for i, expression := range levels[:min(len(levels), len(parts))] {
			if !expression.MatchString(parts[i]) {
				continue alternatives
			}
		}
		return true, len(parts) >= len(levels)
	}
	return false, false
}
