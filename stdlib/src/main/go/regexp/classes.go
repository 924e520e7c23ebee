package regexp

import (
	"internal/ucd"
	"regexp/syntax"
	"strings"
	"unicode"
	"unicode/utf8"
)

// brackets reads [...] or [^...].
func (p *parser) brackets() runeSet {
	opening := p.rest
	p.rest = opening[1:]
	negated := p.skip("^")
	var listed, named runeSet // the named classes have had their case folded
	for first := true; p.fault == nil && (first || !p.skip("]")); first = false {
		if p.posix && !first && !strings.HasPrefix(p.rest, "-]") && strings.HasPrefix(p.rest, "-") {
			_, size := utf8.DecodeRuneInString(p.rest[1:])
			p.fail(syntax.ErrInvalidCharRange, p.rest[:1+size])
		} else if members, found := p.posixClass(); found {
			named = append(named, members...)
		} else if members, found := p.escapedClass(); found {
			named = append(named, members...)
		} else {
			listed = append(listed, p.runeRange(opening))
		}
	}
	members := append(named, p.inForce(listed, false)...)
	if !negated {
		return members
	} else if p.posix {
		members = append(members, spanOf('\n', '\n'))
	}
	return members.complement()
}

func (p *parser) runeRange(opening string) span {
	mark := p.rest
	low := p.member(opening)
	if len(p.rest) < 2 || p.rest[1] == ']' || !p.skip("-") {
		return spanOf(low, low)
	}
	high := p.member(opening)
	if high < low {
		p.fail(syntax.ErrInvalidCharRange, p.since(mark))
	}
	return spanOf(low, high)
}

func (p *parser) member(opening string) rune {
	if p.rest == "" {
		p.fail(syntax.ErrMissingBracket, opening)
	} else if p.rest[0] == '\\' {
		return p.escapedRune()
	}
	return p.nextRune()
}

// inForce applies the modes to a class. Case is folded first, so (?i)\W holds no letter.
func (p *parser) inForce(members runeSet, negated bool) runeSet {
	if p.modes&ignoreCase != 0 {
		members = members.folded()
	}
	if negated {
		return members.complement()
	}
	return members
}

// posixClass reads [:name:] or [:^name:], if one comes next.
func (p *parser) posixClass() (members runeSet, found bool) {
	if !strings.HasPrefix(p.rest, "[:") {
		return nil, false
	}
	mark := p.rest
	name, rest, found := strings.Cut(mark[2:], ":]")
	if !found {
		return nil, false
	}
	p.rest = rest
	name, negated := strings.CutPrefix(name, "^")
	if members = setOf(asciiClass(name)); members == nil {
		p.fail(syntax.ErrInvalidCharRange, p.since(mark))
	}
	return p.inForce(members, negated), true
}

// asciiClass gives the ends of the spans of a POSIX class.
func asciiClass(name string) string {
	switch name {
	case "alnum":
		return "09AZaz"
	case "alpha":
		return "AZaz"
	case "ascii":
		return "\x00\x7f"
	case "blank":
		return "\t\t  "
	case "cntrl":
		return "\x00\x1f\x7f\x7f"
	case "digit":
		return "09"
	case "graph":
		return "!~"
	case "lower":
		return "az"
	case "print":
		return " ~"
	case "punct":
		return "!/:@[`{~"
	case "space":
		return "\t\r  "
	case "upper":
		return "AZ"
	case "word":
		return "09AZ__az"
	case "xdigit":
		return "09AFaf"
	}
	return ""
}

// escapedClass reads \d, \s, \w, \p or a capital of those, if one comes next.
func (p *parser) escapedClass() (members runeSet, found bool) {
	if p.posix || len(p.rest) < 2 || p.rest[0] != '\\' {
		return nil, false
	}
	negated := p.rest[1] < 'a'
	switch p.rest[1] {
	case 'd', 'D':
		members = setOf(asciiClass("digit"))
	case 's', 'S':
		members = setOf("\t\n\f\r  ")
	case 'w', 'W':
		members = setOf(asciiClass("word"))
	case 'p', 'P':
		return p.unicodeClass(negated), true
	default:
		return nil, false
	}
	p.rest = p.rest[2:]
	return p.inForce(members, negated), true
}

// unicodeClass reads \pL, \p{Name} or \p{^Name}.
func (p *parser) unicodeClass(negated bool) runeSet {
	mark := p.rest
	name, closed := "", true
	if p.rest = mark[2:]; p.skip("{") {
		name, p.rest, closed = strings.Cut(p.rest, "}")
		p.requireUTF8(name)
	} else {
		name = string(p.nextRune())
	}
	name, caret := strings.CutPrefix(name, "^")
	negated = negated != caret
	name = looseName(name)
	members := unicodeMembers(name)
	if members == nil || !closed {
		p.fail(syntax.ErrInvalidCharRange, p.since(mark))
	}
	if name == "lc" || name == "casedletter" { // which Go does not fold
		if negated {
			return members.complement()
		}
		return members
	}
	return p.inForce(members, negated)
}

// looseName drops what does not count in the name of a class: case, spaces, hyphens and underscores.
func looseName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		} else if r < utf8.RuneSelf {
			return unicode.ToLower(r)
		}
		return utf8.RuneError
	}, name)
}

// unicodeMembers gives nil for an unknown name. As in Go 1.26, that takes in a script of several words.
func unicodeMembers(name string) (members runeSet) {
	var ranges string
	switch name {
	case "":
	case "any":
		return members.complement()
	case "ascii":
		return setOf(asciiClass(name))
	case "assigned":
		return unicodeMembers("cn").complement()
	case "lc":
		ranges = ucd.LC
	default:
		if ranges = ucd.Named(strings.ToUpper(name[:1]) + name[1:]); ranges == "" {
			ranges = ucd.Named(ucd.Unalias(name))
		}
	}
	for ranges != "" {
		var low, high, stride uint32
		if low, high, stride, ranges = ucd.NextRange(ranges); stride == 1 {
			members = append(members, spanOf(rune(low), rune(high)))
			continue
		}
		for r := rune(low); r <= rune(high); r += rune(stride) {
			members = append(members, spanOf(r, r))
		}
	}
	return members
}

// escapedRune reads a backslash and what follows it.
func (p *parser) escapedRune() rune {
	mark := p.rest
	if p.rest = mark[1:]; p.rest == "" {
		p.fail(syntax.ErrTrailingBackslash, "")
	}
	switch r := p.nextRune(); {
	case r < utf8.RuneSelf && (r == '_' || !syntax.IsWordChar(r)):
		return r
	case r == '0' || r >= '1' && r <= '7' && p.atOctalDigit(): // \1 alone would be a back reference
		code := r - '0'
		for digits := 1; digits < 3 && p.atOctalDigit(); digits++ {
			code = code<<3 | (p.nextRune() - '0')
		}
		return code
	case r == 'x':
		if code := p.hexadecimal(); code >= 0 {
			return code
		}
	case strings.ContainsRune("afnrtv", r):
		return rune("\a\f\n\r\t\v"[strings.IndexRune("afnrtv", r)])
	}
	p.fail(syntax.ErrInvalidEscape, p.since(mark))
	return 0
}

func (p *parser) atOctalDigit() bool { return p.rest != "" && p.rest[0] >= '0' && p.rest[0] <= '7' }

// hexadecimal reads two digits, or any number of them in braces. A fault gives a negative number.
func (p *parser) hexadecimal() rune {
	if !p.skip("{") {
		return p.hexDigit()<<4 | p.hexDigit()
	}
	for code := p.hexDigit(); code >= 0 && code <= unicode.MaxRune; code = code<<4 | p.hexDigit() {
		if p.skip("}") {
			return code
		}
	}
	return -1
}

// hexDigit gives -1 for any other rune.
func (p *parser) hexDigit() rune {
	digit := rune(strings.IndexRune("0123456789abcdefABCDEF", p.nextRune()))
	if digit >= 16 {
		return digit - 6
	}
	return digit
}
