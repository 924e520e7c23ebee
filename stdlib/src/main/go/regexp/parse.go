package regexp

import (
	"regexp/syntax"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Go's limits.
const (
	maxHeight = 1000
	maxCopies = 1000
	maxSize   = 3355443
	maxSpans  = 1 << 24
)

// modes are what (?imsU) sets, in that order.
type modes uint8

const (
	ignoreCase modes = 1 << iota
	manyLines
	dotMatchesNewline
	ungreedy
)

// A parser reads an expression by recursive descent. At its first fault it drops the rest.
type parser struct {
	expr  string
	rest  string
	posix bool
	modes modes
	names []string
	spans int // in all classes so far
	fault *syntax.Error
}

// parse gives the tree of expr and the names of its groups, of which the whole match is the first.
func parse(expr string, posix bool) (tree *node, names []string, fault *syntax.Error) {
	p := parser{expr: expr, rest: expr, posix: posix, names: []string{""}}
	if posix {
		p.modes = manyLines
	}
	if tree = p.choice(); p.rest != "" {
		p.fail(syntax.ErrUnexpectedParen, expr)
	}
	return tree, p.names, p.fault
}

func (p *parser) fail(code syntax.ErrorCode, part string) {
	if p.fault == nil {
		p.fault = &syntax.Error{Code: code, Expr: part}
	}
	p.rest = ""
}

// since gives what has been read since the rest was mark.
func (p *parser) since(mark string) string { return mark[:len(mark)-len(p.rest)] }

func (p *parser) skip(prefix string) (found bool) {
	if found = len(p.rest) >= len(prefix) && p.rest[:len(prefix)] == prefix; found {
		p.rest = p.rest[len(prefix):]
	}
	return found
}

// nextRune gives U+FFFD at the end.
func (p *parser) nextRune() rune {
	r, size := utf8.DecodeRuneInString(p.rest)
	if r == utf8.RuneError && size == 1 {
		p.fail(syntax.ErrInvalidUTF8, p.rest)
	} else {
		p.rest = p.rest[size:]
	}
	return r
}

// requireUTF8 is for text that is taken whole.
func (p *parser) requireUTF8(text string) {
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(r)) {
			p.fail(syntax.ErrInvalidUTF8, text[i:])
			return
		}
	}
}

func (p *parser) withinLimits(n *node) *node {
	if n.size > maxSize || p.spans > maxSpans {
		p.fail(syntax.ErrLarge, p.expr)
	} else if n.height > maxHeight {
		p.fail(syntax.ErrNestingDepth, p.expr)
	}
	return n
}

func (p *parser) choice() *node {
	branches := []*node{p.sequence()}
	for p.skip("|") {
		branches = append(branches, p.sequence())
	}
	return p.withinLimits(join(choice, branches))
}

func (p *parser) sequence() *node {
	var terms []*node
	previousOperator := "" // the rest at a repetition operator, while that is the last thing read
	for p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
		mark := p.rest
		least, most, isOperator := p.counts()
		if !isOperator {
			terms, previousOperator = p.appendTerms(terms), ""
			continue
		}
		lazy := (!p.posix && p.skip("?")) != (p.modes&ungreedy != 0)
		if previousOperator != "" && !p.posix {
			p.fail(syntax.ErrInvalidRepeatOp, p.since(previousOperator))
		} else if len(terms) == 0 {
			p.fail(syntax.ErrMissingRepeatArgument, p.since(mark))
		} else if p.fault == nil {
			operator, last := p.since(mark), &terms[len(terms)-1]
			if *last = p.withinLimits(newRepetition(*last, least, most, lazy)); (*last).copies > maxCopies {
				p.fail(syntax.ErrInvalidRepeatSize, operator)
			}
		}
		previousOperator = mark
	}
	return join(sequence, terms)
}

// counts reads *, +, ?, {n}, {n,} or {n,m}, if one comes next.
func (p *parser) counts() (least, most int, found bool) {
	mark := p.rest
	switch p.rest = mark[1:]; mark[0] {
	case '*':
		return 0, unbounded, true
	case '+':
		return 1, unbounded, true
	case '?':
		return 0, 1, true
	case '{':
		least, found = p.count()
		if most = least; found && p.skip(",}") {
			most = unbounded
		} else {
			if found && p.skip(",") {
				most, found = p.count()
			}
			found = found && p.skip("}")
		}
	}
	if !found {
		p.rest = mark
	} else if max(least, most) > maxCopies || most != unbounded && most < least {
		p.fail(syntax.ErrInvalidRepeatSize, p.since(mark))
	}
	return least, most, found
}

// count reads a number without leading zeros.
func (p *parser) count() (n int, found bool) {
	mark := p.rest
	p.rest = strings.TrimLeft(mark, "0123456789")
	digits := p.since(mark)
	n, _ = strconv.Atoi(digits) // the largest int, if it is larger
	return n, digits == "0" || digits != "" && digits[0] != '0'
}

// appendTerms reads one term; or none, for a change of modes; or several, for \Q...\E.
func (p *parser) appendTerms(terms []*node) []*node {
	switch p.rest[0] {
	case '(':
		if inner := p.parenthesis(); inner != nil {
			return append(terms, inner)
		}
		return terms
	case '[':
		return append(terms, p.class(p.brackets()))
	case '.':
		var excluded runeSet
		if p.rest = p.rest[1:]; p.modes&dotMatchesNewline == 0 {
			excluded = setOf("\n\n")
		}
		return append(terms, newCharacter(excluded.complement()))
	case '^':
		return append(terms, p.anchor(atTextStart, atLineStart))
	case '$':
		return append(terms, p.anchor(atTextEnd, atLineEnd))
	case '\\':
		return p.appendEscaped(terms)
	}
	return append(terms, p.literal(p.nextRune()))
}

func (p *parser) anchor(ofText, ofLine int) *node {
	if p.rest = p.rest[1:]; p.modes&manyLines != 0 {
		return newAssertion(ofLine)
	}
	return newAssertion(ofText)
}

func (p *parser) appendEscaped(terms []*node) []*node {
	switch {
	case p.posix:
	case p.skip(`\A`):
		return append(terms, newAssertion(atTextStart))
	case p.skip(`\z`):
		return append(terms, newAssertion(atTextEnd))
	case p.skip(`\b`):
		return append(terms, newAssertion(atWordEdge))
	case p.skip(`\B`):
		return append(terms, newAssertion(offWordEdge))
	case p.skip(`\Q`):
		quoted, after, _ := strings.Cut(p.rest, `\E`)
		p.rest = after
		p.requireUTF8(quoted)
		for _, r := range quoted {
			terms = append(terms, p.literal(r))
		}
		return terms
	}
	if members, found := p.escapedClass(); found {
		return append(terms, p.class(members))
	}
	return append(terms, p.literal(p.escapedRune()))
}

func (p *parser) literal(r rune) *node {
	members := runeSet{spanOf(r, r)}
	if p.modes&ignoreCase != 0 {
		members = members.withOtherCases(r, members[0])
	}
	return newCharacter(members)
}

func (p *parser) class(members runeSet) *node {
	class := newCharacter(members)
	p.spans += len(class.members)
	return p.withinLimits(class)
}

// parenthesis gives nil for (?modes), which holds until the enclosing group ends.
func (p *parser) parenthesis() *node {
	mark, outer, name, captures := p.rest, p.modes, "", true
	switch p.rest = mark[1:]; {
	case p.posix:
	case len(p.rest) > 3 && p.skip("?P<"), len(p.rest) > 2 && p.skip("?<"):
		name = p.groupName(mark)
	case p.skip("?"):
		if captures = false; p.changeModes(mark) != ':' {
			return nil
		}
	}
	number := len(p.names)
	if captures {
		p.names = append(p.names, name)
	}
	body := p.choice()
	if p.modes = outer; !p.skip(")") {
		p.fail(syntax.ErrMissingParen, p.expr)
	}
	if captures {
		return p.withinLimits(newGroup(number, body))
	}
	return body
}

func (p *parser) groupName(opening string) string {
	name, rest, closed := strings.Cut(p.rest, ">")
	p.rest = rest
	p.requireUTF8(name)
	if !closed || name == "" || strings.TrimLeftFunc(name, syntax.IsWordChar) != "" {
		p.fail(syntax.ErrInvalidNamedCapture, p.since(opening))
	}
	return name
}

// changeModes reads letters to set, and after a minus sign letters to clear. It gives the rune that ends them.
func (p *parser) changeModes(opening string) (end rune) {
	p.modes |= p.modeLetters()
	wellFormed := true
	if p.skip("-") {
		cleared := p.modeLetters()
		p.modes, wellFormed = p.modes&^cleared, cleared != 0
	}
	if end = p.nextRune(); !wellFormed || end != ':' && end != ')' {
		p.fail(syntax.ErrInvalidPerlOp, p.since(opening))
	}
	return end
}

func (p *parser) modeLetters() (named modes) {
	for ; p.rest != ""; p.rest = p.rest[1:] {
		bit := strings.IndexByte("imsU", p.rest[0])
		if bit < 0 {
			break
		}
		named |= 1 << bit
	}
	return named
}
