package path

import (
	"errors"
	"unicode/utf8"
)

var ErrBadPattern = errors.New("syntax error in pattern")

// Match reports whether all of name fits a shell pattern, in which neither * nor ? matches a slash.
func Match(pattern, name string) (matched bool, err error) {
	for rest := pattern; rest != ""; {
		length, _ := matchTerm(rest, 0)
		if length == 0 {
			return false, ErrBadPattern
		}
		rest = rest[length:]
	}
	// On a mismatch only the latest star need take one more character: earlier ones gain nothing.
	var afterStar, starTarget string
	starred := false
	for {
		if pattern != "" && pattern[0] == '*' {
			pattern = pattern[1:]
			starred, afterStar, starTarget = true, pattern, name
			continue
		}
		if name == "" {
			return pattern == "", nil
		}
		if pattern != "" {
			c, size := nextCharacter(name)
			if length, fits := matchTerm(pattern, c); fits {
				pattern, name = pattern[length:], name[size:]
				continue
			}
		}
		if !starred || starTarget[0] == '/' {
			return false, nil
		}
		_, size := nextCharacter(starTarget)
		starTarget = starTarget[size:]
		pattern, name = afterStar, starTarget
	}
}

// nextCharacter decodes a rune. A byte that is not UTF-8 becomes a negative number, equal only to itself.
func nextCharacter(s string) (c rune, size int) {
	if c, size = utf8.DecodeRuneInString(s); c == utf8.RuneError && size == 1 {
		return -rune(s[0]), 1
	}
	return c, size
}

// matchTerm tests c against the first term of pattern, whose length it returns; 0 if it is malformed.
func matchTerm(pattern string, c rune) (length int, fits bool) {
	switch pattern[0] {
	case '?':
		return 1, c != '/'
	case '[':
		return matchClass(pattern, c)
	}
	literal, length := escapedCharacter(pattern)
	return length, literal == c
}

func escapedCharacter(pattern string) (c rune, length int) {
	if pattern[0] != '\\' {
		return nextCharacter(pattern)
	}
	if c, length = nextCharacter(pattern[1:]); length == 0 {
		return 0, 0
	}
	return c, length + 1
}

func matchClass(pattern string, c rune) (length int, fits bool) {
	rest := pattern[1:]
	negated := rest != "" && rest[0] == '^'
	if negated {
		rest = rest[1:]
	}
	// bound reads one end of a range, which cannot also be the end of the pattern.
	bound := func() (rune, bool) {
		if rest == "" || rest[0] == '-' || rest[0] == ']' {
			return 0, false
		}
		r, size := escapedCharacter(rest)
		rest = rest[size:]
		return r, size > 0 && r >= 0 && rest != ""
	}
	for {
		low, ok := bound()
		high := low
		if ok && rest[0] == '-' {
			rest = rest[1:]
			high, ok = bound()
		}
		if !ok {
			return 0, false
		}
		fits = fits || low <= c && c <= high
		if rest[0] == ']' {
			return len(pattern) - len(rest) + 1, fits != negated
		}
	}
}
