package time

import "internal/plain"

// A cursor reads text from the left. Once failed is set, what was read means nothing.
type cursor struct {
	rest   string
	failed bool
}

func (c *cursor) require(condition bool) { c.failed = c.failed || !condition }

func (c *cursor) take(n int) string {
	if n > len(c.rest) {
		c.failed = true
		return ""
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// skip consumes b if it comes next.
func (c *cursor) skip(b byte) bool {
	found := c.rest != "" && c.rest[0] == b
	if found {
		c.rest = c.rest[1:]
	}
	return found
}

func (c *cursor) digitAt(i int) bool { return i < len(c.rest) && plain.IsDigit(c.rest[i]) }

func (c *cursor) digitRun() string {
	n := 0
	for c.digitAt(n) {
		n++
	}
	return c.take(n)
}

// number reads between fewest and most digits.
func (c *cursor) number(fewest, most int) (value int) {
	n := 0
	for ; n < most && c.digitAt(n); n++ {
		value = value*10 + int(c.rest[n]-'0')
	}
	c.require(n >= fewest)
	c.take(n)
	return value
}

// literal reads text, in which a run of spaces matches any run of spaces.
func (c *cursor) literal(text string) {
	for i := 0; i < len(text) && !c.failed; i++ {
		switch {
		case text[i] != ' ':
			c.require(c.skip(text[i]))
		case i == 0 || text[i-1] != ' ':
			c.require(c.rest == "" || c.skip(' '))
			for c.skip(' ') {
			}
		}
	}
}

// name reads, in either case, a name of the table or its first three letters, and returns its index.
func (c *cursor) name(table string, abbreviated bool) int {
	for i := range len(table) / nameWidth {
		name := nameAt(table, i)
		if abbreviated {
			name = name[:3]
		}
		n := 0
		for n < len(name) && n < len(c.rest) && name[n]|0x20 == c.rest[n]|0x20 {
			n++
		}
		if n == len(name) {
			c.take(n)
			return i
		}
	}
	c.failed = true
	return 0
}
